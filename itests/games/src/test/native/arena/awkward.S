// Code that has broken other hook libraries.
    .intel_syntax noprefix
    .text

#include "../functions.inc"

// A name for an instruction within a function.
.macro place name
    .globl \name
\name:
.endm

// long less(long left, long right)
begin less
    cmp FIRST, SECOND
place less_branch
    jl 1f
    mov eax, 0
    ret
1:  mov eax, 1
    ret
end less

// long count_to(long limit), whose loop returns to byte 2
begin count_to
    xor eax, eax
1:  inc eax
place count_to_compare
    cmp eax, FIRST_32
    jl 1b
    ret
end count_to

    .p2align 4
begin padded_ret
    ret
end padded_ret
    .p2align 4

begin cramped_ret
    ret
end cramped_ret
begin neighbour
    mov eax, 42
    ret
end neighbour

begin opens_with_load
    mov rax, [rip + eleven]
    add rax, FIRST
    ret
end opens_with_load

begin opens_with_compare
    cmp dword ptr [rip + eleven], 11
    sete al
    movzx eax, al
    ret
end opens_with_compare

begin opens_with_call
    call 1f
    add rax, FIRST
    ret
1:  mov eax, 5
    ret
end opens_with_call

// long dawdling(long left, long right): their sum, after instructions that threads are often caught between
    .p2align 4
    nop
    nop
    nop
    nop
    nop // so that a jump here lies across two words
begin dawdling
    pause
    pause
    pause
    lea rax, [FIRST + SECOND]
    ret
end dawdling

// long with_local(long value): its local plus rcx plus xmm3, or -1 if anything else has changed at local_ready
begin with_local
    .irp register, rbx, rbp, rsi, rdi, r12, r13, r14, r15
    push \register
    .endr
    push FIRST
    .set value, 0x101
    .irp register, rax, rbx, rdx, rsi, rdi, rbp, r8, r9, r10, r11, r12, r13, r14, r15
    mov \register, value
    mov [rsp - 8 * (value - 0x100) - 16], \register
    .set value, value + 1
    .endr
    xor ecx, ecx
    xorps xmm3, xmm3
    movq xmm5, r15
    fld1
    stc
place local_ready
    lea rcx, [rcx + 0x1000]
    fistp qword ptr [rsp - 8]
    jnc 9f
    cmp qword ptr [rsp - 8], 1
    jne 9f
    .set value, 0x101
    .irp register, rax, rbx, rdx, rsi, rdi, rbp, r8, r9, r10, r11, r12, r13, r14, r15
    cmp \register, value
    jne 9f
    cmp [rsp - 8 * (value - 0x100) - 16], \register
    jne 9f
    .set value, value + 1
    .endr
    movq rax, xmm5
    cmp rax, r15
    jne 9f
    cvttsd2si rax, xmm3
    add rax, [rsp]
    lea rax, [rax + rcx - 0x1000]
    jmp 8f
place local_failed
9:  mov rax, -1
8:  pop rcx
    .irp register, r15, r14, r13, r12, rdi, rsi, rbp, rbx
    pop \register
    .endr
    ret
end with_local

// long trusting(void): 1 if a call that leads to plain_leaf has left rdx, xmm1 and the upper half of ymm7 alone
begin trusting
    mov edx, 77
    vmovq xmm1, rdx
    vinsertf128 ymm7, ymm7, xmm1, 1
    call .Lgo_between
    vextractf128 xmm0, ymm7, 1
    vpaddq xmm0, xmm0, xmm1
    vmovq rax, xmm0
    vzeroupper
    add rax, rdx
    cmp rax, 3 * 77
    sete al
    movzx eax, al
    ret
end trusting

// It names no vector register, and yet its caller relies on what it calls.
begin go_between
.Lgo_between:
    call .Lplain_leaf
    ret
end go_between

begin plain_leaf
.Lplain_leaf:
    lea rax, [FIRST + 0x1000]
    ret
end plain_leaf

    CONSTANTS
eleven:
    .quad 11
