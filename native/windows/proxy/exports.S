// One export for each name in EXPORTS_FILE. It jumps through a `struct forward`, which its first call fills in.
    .intel_syntax noprefix

.macro forward name
    .text
    .globl forward_\name
forward_\name:
    lea r11, [rip + 1f]
    jmp [r11]
    .data
    .p2align 3
1:  .quad forward_detour
    .asciz "\name"
.endm

#include EXPORTS_FILE
