// What hand-written functions need in order to assemble for Linux and for Windows.
#ifdef _WIN32
#define FIRST rcx
#define FIRST_32 ecx
#define SECOND rdx
#define CONSTANTS .section .rdata, "dr"

.macro begin name
    .globl \name
    .seh_proc \name
\name:
    .seh_endprologue
.endm

.macro end name
    .seh_endproc
.endm
#else
#define FIRST rdi
#define FIRST_32 edi
#define SECOND rsi
#define CONSTANTS .section .rodata

    .pushsection .note.GNU-stack, "", @progbits
    .popsection

.macro begin name
    .globl \name
    .type \name, @function
\name:
.endm

.macro end name
    .size \name, . - \name
.endm
#endif
