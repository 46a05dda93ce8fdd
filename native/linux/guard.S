// The two things that C cannot say: a call with any signature that nothing unwinds out of, and a call that seems
// to come from another module.
#include "shim/bridge.h"

    .intel_syntax noprefix
    .text

#include "shim/guard.inc"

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
    sub rsp, 40
    mov rbx, rdi
    mov r12, [rip + attached_thread@gottpoff]
    mov r12, fs:[r12]
    leave_java
    call [rbx + CALL_TARGET]
    take_results
.Lback_to_java:
    enter_java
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

    rare_paths 0

// noreturn void abandon_guarded_call(struct thread *thread): makes the innermost guarded call return.
abandon_guarded_call:
    mov r12, rdi
    mov rbp, [r12 + THREAD_GUARD]
    lea rsp, [rbp + GUARD_MXCSR]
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
