// Access to memory that may not be there, which would end the process if Java tried it. A fault in any of these
// goes on at checked_fault, so none may touch the stack.
#include "shim/bridge.h"

    .intel_syntax noprefix
    .text

.macro place name
    .globl \name
#ifndef _WIN32
    .hidden \name
#endif
    .p2align 4
\name:
.endm

.macro routine name
place \name
#ifdef _WIN32
    // The caller is Java, which keeps nothing in rdi and rsi.
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
    mov rcx, r9
#endif
.endm

// Each takes (address, size, value, buffer), and ignores what it does not need.
routine checked_load
    cmp esi, 4
    ja 8f
    jb 2f
    mov eax, [rdi]
    ret
8:  mov rax, [rdi]
    ret
2:  cmp esi, 1
    je 1f
    movzx eax, word ptr [rdi]
    ret
1:  movzx eax, byte ptr [rdi]
    ret

routine checked_store
    xor eax, eax
    cmp esi, 4
    ja 8f
    jb 2f
    mov [rdi], edx
    ret
8:  mov [rdi], rdx
    ret
2:  cmp esi, 1
    je 1f
    mov [rdi], dx
    ret
1:  mov [rdi], dl
    ret

// Stores `value` if the word is `size`, and returns whether it was.
routine checked_exchange
    mov rax, rsi
    lock cmpxchg [rdi], rdx
    sete al
    movzx eax, al
    ret

routine checked_read
    xchg rdi, rcx
    xchg rsi, rcx
    jmp 1f

routine checked_write
    xchg rsi, rcx
1:  rep movsb
    xor eax, eax
    ret

place checked_fault
    mov rax, CHECKED_FAULT
    ret

#ifndef _WIN32
    .section .note.GNU-stack, "", @progbits
#endif
