// The way from a call that is not ours to a C function and on, with all arguments intact.
    .intel_syntax noprefix
    .text

// The C function gets r11 and the return address, and returns where the call goes on.
.macro detour name, function
    .globl \name
    .seh_proc \name
\name:
    .irp register, rax, rcx, rdx, r8, r9
    push \register
    .seh_stackalloc 8
    .endr
    sub rsp, 128
    .seh_stackalloc 128
    .seh_endprologue
    .irp n, 0, 1, 2, 3, 4, 5
    movups [rsp + 32 + 16 * \n], xmm\n
    .endr
    mov rcx, r11
    mov rdx, [rsp + 168]
    call \function
    mov r11, rax
    .irp n, 0, 1, 2, 3, 4, 5
    movups xmm\n, [rsp + 32 + 16 * \n]
    .endr
    add rsp, 128
    .irp register, r9, r8, rdx, rcx, rax
    pop \register
    .endr
    jmp r11
    .seh_endproc
.endm

detour first_call_detour, first_call_arrived
detour forward_detour, forward_resolve
