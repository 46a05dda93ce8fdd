// The parts of a guarded call that are the same on every system. Throughout, rbx is the struct call, r12 the struct
// thread and rbp the frame.

// Leaves all but the call itself done.
.macro leave_java
    test r12, r12
    jz .Lfirst_call_on_thread
.Lhave_thread:
    mov rax, [r12 + THREAD_GUARD]
    mov [rbp + GUARD_OUTER], rax
    mov [rbp + GUARD_CALL], rbx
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
.endm

.macro take_results
    mov [rbx + CALL_OUT_RAX], rax
    mov [rbx + CALL_OUT_RDX], rdx
    movups [rbx + CALL_OUT_XMM0], xmm0
    movups [rbx + CALL_OUT_XMM1], xmm1
.endm

// Needs only r12 and rbp.
.macro enter_java
    mov dword ptr [r12 + THREAD_IN_JAVA], 1
    mov rax, [rbp + GUARD_OUTER]
    mov [r12 + THREAD_GUARD], rax
    dec dword ptr [r12 + THREAD_DEPTH]
    mov r13, [r12 + THREAD_ERRNO_AT]
    mov eax, [r13]
    mov [r12 + THREAD_ERRNO], eax
    stmxcsr [r12 + THREAD_MXCSR]
    mov eax, [r12 + THREAD_MXCSR]
    and eax, MXCSR_CONTROL_BITS
    cmp eax, MXCSR_DEFAULT
    je 1f
    mov dword ptr [rbp + GUARD_MXCSR], MXCSR_DEFAULT
    ldmxcsr [rbp + GUARD_MXCSR]
1:
.endm

// `spare` is the room on the stack that a C function expects of its caller.
.macro rare_paths spare
.Lfirst_call_on_thread:
    sub rsp, \spare
    call adopt_java_thread
    add rsp, \spare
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
.endm
