// What C cannot say: a call with any signature that nothing unwinds out of, and many entries to one function.
#include "shim/bridge.h"

    .intel_syntax noprefix
    .text

#include "shim/guard.inc"

#define LAST_ERROR gs:[0x68]

// void guarded_call(struct call *call). The caller is Java, which keeps nothing in the vector registers.
    .globl guarded_call, abandon_guarded_call, guard_landing
    .p2align 4
    .seh_proc guarded_call
guarded_call:
    push rbp
    .seh_pushreg rbp
    .irp register, rbx, r12, r13, r14, r15, rsi, rdi
    push \register
    .seh_pushreg \register
    .endr
    sub rsp, 24
    .seh_stackalloc 24
    lea rbp, [rsp - GUARD_MXCSR]
    .seh_setframe rbp, 80
    .seh_endprologue
    .seh_handler guard_handler, @except, @unwind
    mov rbx, rcx
    mov r12, [rip + bridge + BRIDGE_THREAD_SLOT]
    mov r12, gs:[r12]
    leave_java
    mov r13d, [r12 + THREAD_LAST_ERROR]
    mov LAST_ERROR, r13d
    cmp qword ptr [rbx + CALL_SITE], 0
    jne hooked_call
    call [rbx + CALL_TARGET]
    take_results
guard_landing:
    mov eax, LAST_ERROR
    mov [r12 + THREAD_LAST_ERROR], eax
    enter_java
    lea rsp, [rbp - 56]
    .irp register, rdi, rsi, r15, r14, r13, r12, rbx, rbp
    pop \register
    .endr
    ret

    rare_paths 32

// noreturn void abandon_guarded_call(struct thread *thread)
abandon_guarded_call:
    mov r12, rcx
    mov rbp, [r12 + THREAD_GUARD]
    lea rsp, [rbp + GUARD_MXCSR]
    jmp guard_landing
    .seh_endproc

// The call of a hooked function's original. Its unwind data describes not the stack above it, which is Java's, but the
// struct call that rbx points to. So to the system its caller is the hooked function's, with the registers that had.
    .seh_proc hooked_call
hooked_call:
    .seh_stackalloc CALL_RETURN_ADDRESS
    .seh_savereg rbx, CALL_RBX
    .seh_savereg rbp, CALL_RBP
    .seh_savereg rsi, CALL_RSI
    .seh_savereg rdi, CALL_RDI
    .irp n, 12, 13, 14, 15
    .seh_savereg r\n, CALL_R12 + 8 * (\n - 12)
    .endr
    .irp n, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    .seh_savexmm xmm\n, CALL_XMM(\n)
    .endr
    .seh_setframe rbx, 0
    .seh_endprologue
    .seh_handler guard_handler, @except, @unwind
    call [rbx + CALL_TARGET]
    take_results
    jmp guard_landing
    .seh_endproc

// See exceptions.c.
    .globl screen_entries
    .p2align 4
screen_entries:
    .set number, 0
    .rept 256
    mov edx, offset number
    jmp exceptions_screen
    .p2align 4
    .set number, number + 1
    .endr
