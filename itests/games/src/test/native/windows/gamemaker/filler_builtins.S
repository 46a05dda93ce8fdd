// The builtins that bring the registry to a real runner's size. Each gives back the real 0.
    .intel_syntax noprefix

.macro builtin name, argument_count
    .section .rdata, "dr"
1:  .asciz "\name"
    .section .text$routines, "xr"
    .p2align 4, 0xcc
2:  mov qword ptr [rcx], 0
    mov dword ptr [rcx + 12], 0
    jmp require_game_thread
    .text
    lea rcx, [rip + 1b]
    lea rdx, [rip + 2b]
    mov r8d, \argument_count
    call register_builtin
.endm

.macro property family, name
    builtin \family\()_get_\name, 1
    builtin \family\()_set_\name, 2
    builtin \family\()_has_\name, 1
    builtin \family\()_reset_\name, 0
    builtin \family\()_blend_\name, -1
.endm

.macro properties family
    .irp name, angle, speed, scale, depth, alpha, colour, width, height, offset, target
    property \family, \name
    .endr
    .irp name, length, mode, state, limit, weight, border, format, region, timer, parent
    property \family, \name
    .endr
.endm

    .text
    .globl register_filler_builtins
    .seh_proc register_filler_builtins
register_filler_builtins:
    sub rsp, 0x28
    .seh_stackalloc 0x28
    .seh_endprologue

    .irp family, physics, part_type, camera, layer, tilemap, path, timeline, vertex, shader, surface, skeleton, sequence
    properties \family
    .endr
    .irp family, gamepad, gesture, matrix, texture, video, http, steam, flexpanel, animcurve, font, window, mp_grid
    properties \family
    .endr

// Names that are no identifiers in Java.
    builtin "@@NewGMLObject@@", -1
    builtin "@@NewGMLArray@@", -1
    builtin "@@try_hook@@", 2
    builtin "$PRINT", -1
    builtin "$FAIL", -1
    .irp keyword, assert, char, class, final, int, native, new, switch
    builtin \keyword, 1
    .endr

    add rsp, 0x28
    ret
    .seh_endproc
