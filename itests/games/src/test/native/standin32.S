// A 32-bit game that ends at once, with the status 7.
    .intel_syntax noprefix
    .globl _start
_start:
    mov eax, 1
    mov ebx, 7
    int 0x80

    .section .note.GNU-stack, "", @progbits
