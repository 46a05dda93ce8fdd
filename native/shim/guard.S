// The two things that C cannot say: a call with any signature that nothing unwinds out of, and a call that seems
// to come from another module.
#include "shim/bridge.h"

    .intel_syntax noprefix
    .text

// escape.c reads these two.
#define OUTER_GUARD [rbp - 48]
#define THE_CALL [rbp - 56]
#define JAVA_MXCSR [rbp - 64]

// void guarded_call(struct call *call)
    .globl guarded_call, abandon_guarded_call
    .hidden guarded_call, abandon_guarded_call
    .type guarded_call, @function
    .p2align 4
guarded_call:
    .cfi_startproc
    .cfi_personality 0x1b, guard_personality
    push rbp
    .cfi_def_cfa_offset 16
    .cfi_offset rbp, -16
    mov rbp, rsp
    .cfi_def_cfa_register rbp
    push rbx
    push r12
    push r13
    push r14
    push r15
    .cfi_offset rbx, -24
    .cfi_offset r12, -32
    .cfi_offset r13, -40
    .cfi_offset r14, -48
    .cfi_offset r15, -56
    sub rsp, 24
    mov rbx, rdi
    mov r12, [rip + attached_thread@gottpoff]
    mov r12, fs:[r12]
    test r12, r12
    jz .Lfirst_call_on_thread
.Lhave_thread:
    mov rax, [r12 + THREAD_GUARD]
    mov OUTER_GUARD, rax
    mov THE_CALL, rbx
    mov [r12 + THREAD_GUARD], rbp
    inc dword ptr [r12 + THREAD_DEPTH]

    mov rcx, [rbx + CALL_STACK_WORDS]
    test rcx, rcx
    jnz .Lcopy_stack_arguments
.Lhave_stack_arguments:
    mov eax, [r12 + THREAD_MXCSR]
    and eax, MXCSR_CONTROL_BITS
    cmp eax, MXCSR_DEFAULT
    jne .Lgame_float_mode
.Lhave_float_mode:
    mov r13, [r12 + THREAD_ERRNO_AT]
    mov eax, [r12 + THREAD_ERRNO]
    mov [r13], eax
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7
    movups xmm\n, [rbx + CALL_XMM(\n)]
    .endr
    mov rax, [rbx + CALL_RAX]
    mov rcx, [rbx + CALL_RCX]
    mov rdx, [rbx + CALL_RDX]
    mov rsi, [rbx + CALL_RSI]
    mov rdi, [rbx + CALL_RDI]
    mov r8, [rbx + CALL_R8]
    mov r9, [rbx + CALL_R9]
    mov r10, [rbx + CALL_R10]
    mov dword ptr [r12 + THREAD_IN_JAVA], 0
    call [rbx + CALL_TARGET]
    mov [rbx + CALL_OUT_RAX], rax
    mov [rbx + CALL_OUT_RDX], rdx
    movups [rbx + CALL_OUT_XMM0], xmm0
    movups [rbx + CALL_OUT_XMM1], xmm1

.Lback_to_java:
    mov dword ptr [r12 + THREAD_IN_JAVA], 1
    mov rax, OUTER_GUARD
    mov [r12 + THREAD_GUARD], rax
    dec dword ptr [r12 + THREAD_DEPTH]
    mov r13, [r12 + THREAD_ERRNO_AT]
    mov eax, [r13]
    mov [r12 + THREAD_ERRNO], eax
    stmxcsr [r12 + THREAD_MXCSR]
    mov eax, [r12 + THREAD_MXCSR]
    and eax, MXCSR_CONTROL_BITS
    cmp eax, MXCSR_DEFAULT
    je .Lreturn
    mov dword ptr JAVA_MXCSR, MXCSR_DEFAULT
    ldmxcsr JAVA_MXCSR
.Lreturn:
    .cfi_remember_state
    lea rsp, [rbp - 40]
    pop r15
    pop r14
    pop r13
    pop r12
    pop rbx
    pop rbp
    .cfi_def_cfa rsp, 8
    ret
    .cfi_restore_state

.Lfirst_call_on_thread:
    call adopt_java_thread
    mov r12, rax
    jmp .Lhave_thread

.Lcopy_stack_arguments:
    test cl, 1
    jz 1f
    push rax // keeps the stack aligned
1:  push [rbx + rcx * 8 + CALL_STACK - 8]
    dec rcx
    jnz 1b
    jmp .Lhave_stack_arguments

.Lgame_float_mode:
    ldmxcsr [r12 + THREAD_MXCSR]
    jmp .Lhave_float_mode

// noreturn void abandon_guarded_call(struct thread *thread): makes the innermost guarded call return.
abandon_guarded_call:
    mov r12, rdi
    mov rbp, [r12 + THREAD_GUARD]
    lea rsp, JAVA_MXCSR
    jmp .Lback_to_java
    .cfi_endproc
    .size guarded_call, . - guarded_call

// void *call_returning_via(const char *file, int mode, void *function, const void *ret_instruction)
    .globl call_returning_via
    .hidden call_returning_via
    .type call_returning_via, @function
call_returning_via:
    lea rax, [rip + 1f]
    push rax
    push rcx
    jmp rdx
1:  ret
    .size call_returning_via, . - call_returning_via

    .section .note.GNU-stack, "", @progbits
