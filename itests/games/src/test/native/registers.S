// A caller that relies on all that its callee leaves alone, as an optimising compiler's may.
    .intel_syntax noprefix
    .text

#include "functions.inc"

// long leaf(long value)
begin leaf
    lea rax, [rdi + 0x1000]
    ret
end leaf

// int dawdle(int left, int right): their sum, after slow and short instructions that threads are often caught between
begin dawdle
    pause
    pause
    pause
    lea eax, [FIRST + SECOND]
    ret
end dawdle

// void stub(void), with the next function right behind it
begin stub
    ret
end stub

// int changed_registers(void): how many of the registers that leaf does not touch differ after a call of it
begin changed_registers
    .set value, 0x101
    .irp register, rcx, rdx, rsi, rdi, r8, r9, r10, r11
    mov \register, value
    .set value, value + 1
    .endr
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    mov eax, 0x200 + \n
    movq xmm\n, rax
    punpcklqdq xmm\n, xmm\n
    .endr
    call leaf // with the stack unaligned, which leaf does not mind
    xor eax, eax
    .set value, 0x101
    .irp register, rcx, rdx, rsi, rdi, r8, r9, r10, r11
    cmp \register, value
    je 1f
    inc eax
1:
    .set value, value + 1
    .endr
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    movq rcx, xmm\n
    pextrq rdx, xmm\n, 1
    add rcx, rdx
    cmp rcx, 2 * (0x200 + \n)
    je 1f
    inc eax
1:
    .endr
    ret
end changed_registers

// int changed_upper_halves(void): the same for the upper halves of the AVX registers
begin changed_upper_halves
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    mov eax, 0x300 + \n
    vmovq xmm\n, rax
    vinsertf128 ymm\n, ymm\n, xmm\n, 1
    .endr
    call leaf
    xor eax, eax
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    vextractf128 xmm\n, ymm\n, 1
    vmovq rcx, xmm\n
    cmp rcx, 0x300 + \n
    je 1f
    inc eax
1:
    .endr
    vzeroupper
    ret
end changed_upper_halves
