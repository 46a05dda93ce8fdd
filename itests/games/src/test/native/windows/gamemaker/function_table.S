// The table of compiled GML, with the fillers that bring it to a real game's size. A filler works if it is called, and
// does what compiled code does, but costs far less to build.
//
// FUNCTIONS, OBJECTS, ROOMS  how many functions there are in all, and how many filler objects and rooms
// OLDER_CODE                 literals built in place, the whole copy, the array owner, and a table in several runs
// HIDDEN_NAMES               rows that point behind the prefix of their names
// INTERPRETED                no name has the prefix, and there are no decoys
    .intel_syntax noprefix
    .altmacro

#ifdef INTERPRETED
#define PREFIX ""
#else
#define PREFIX "gml_"
#endif
#ifdef HIDDEN_NAMES
#define HIDDEN 4
#else
#define HIDDEN 0
#endif

#define NODE rsp + 0x20
#define LOCAL rsp + 0x38
#define SECOND_LOCAL rsp + 0x48
#define KIND 12
#define STRING 1
#define UNDEFINED 5

rows = 0

// Leaves the name at the label 1, and the current section as code.
.macro row name, function
    .section .rdata, "dr"
1:  .ascii PREFIX, "\name\0"
    .section .data$records, "dw"
2:  .quad 1b, rows
    .section .data$rows, "dw"
    .quad 1b + HIDDEN, \function, 2b
    rows = rows + 1
#ifdef OLDER_CODE
    .ifeq rows - rows / 175 * 175
    .zero 40
    .endif
#endif
    .text
.endm

.macro compiled name
    row \name, gml_\name
.endm

// A script keeps its result's address in rbx.
.macro filler name, is_script
    row "\name", 3f
3:  push rbx
    push rsi
    sub rsp, 0x58
    mov rax, [rip + call_trace]
    mov [NODE], rax
    lea rax, [rip + 1b]
    mov [NODE + 8], rax
    mov dword ptr [NODE + 16], 1
    lea rax, [NODE]
    mov [rip + call_trace], rax
#ifdef OLDER_CODE
    mov rsi, [rip + array_owner]
    mov [rip + array_owner], rcx
#endif
    .if \is_script
    mov rbx, r8
    mov qword ptr [r8], 0
    mov dword ptr [r8 + KIND], UNDEFINED
    .endif
    call push_context
    lea rcx, [LOCAL]
#ifdef OLDER_CODE
    lea rdx, [rip + filler_text]
    call create_string
    mov dword ptr [SECOND_LOCAL + KIND], UNDEFINED
    lea rcx, [SECOND_LOCAL]
    lea rdx, [LOCAL]
    call copy_value
    lea rcx, [SECOND_LOCAL]
    call drop_reference
#else
    mov dword ptr [LOCAL + KIND], STRING
    lea rdx, [rip + string_literals]
    call take_reference
#endif
    lea rcx, [LOCAL]
    call drop_reference
#ifndef OLDER_CODE
    // A local that was never assigned is freed too, so that free is called most, as in a real game.
    mov dword ptr [SECOND_LOCAL + KIND], UNDEFINED
    lea rcx, [SECOND_LOCAL]
    call drop_reference
#endif
    mov ecx, 1
    call pop_contexts
#ifdef OLDER_CODE
    mov [rip + array_owner], rsi
#endif
    mov rax, [NODE]
    mov [rip + call_trace], rax
    .if \is_script
    mov rax, rbx
    .endif
    add rsp, 0x58
    pop rsi
    pop rbx
    ret
4:  .p2align 4, 0xcc
    .section .pdata, "dr"
    .long 3b@IMGREL, 4b@IMGREL, filler_unwind@IMGREL
.endm

.macro filler_object number
    filler Object_obj_prop_\number\()_Create_0, 0
    filler Object_obj_prop_\number\()_Step_0, 0
    filler Object_obj_prop_\number\()_Alarm_1, 0
    filler Object_obj_prop_\number\()_Draw_0, 0
    .ifeq \number - \number / 10 * 10
    filler Object_obj_prop_\number\()_Draw_64, 0
    filler Object_obj_prop_\number\()_Collision_obj_player, 0
    .endif
    filler GlobalScript_scr_module_\number, 1
    filler "Script_anon@\number\()@obj_prop_\number", 1
.endm

.macro filler_room number
    filler Room_rm_level_\number\()_Create, 0
    filler RoomCC_rm_level_\number\()_0_Create, 0
    filler RoomCC_rm_level_\number\()_0_PreCreate, 0
.endm

.macro filler_script number
    filler Script_scr_routine_\number, 1
.endm

.macro repeat count, maker
    index = 0
    .rept \count
    \maker %index
    index = index + 1
    .endr
.endm

    .section .xdata, "dr"
    .p2align 2
// The three steps of a filler's prologue, last first.
filler_unwind:
    .byte 1, 6, 3, 0
    .byte 6, 0xa2, 2, 0x60, 1, 0x30, 0, 0

    .section .rdata, "dr"
    .globl filler_objects, filler_rooms
    .p2align 2
filler_objects:
    .long OBJECTS
filler_rooms:
    .long ROOMS
filler_text:
    .asciz "idle"

    .section .pdata, "dr"
    .p2align 2
    .section .data$records, "dw"
    .p2align 3
    .section .data$rows, "dw"
    .p2align 3
first_row:

    compiled GlobalScript_scr_library
    .irp name, add, damage, greet, echo, count_arguments, make_array, make_struct, names, store, overwrite_argument
    compiled Script_scr_\name
    .endr
    .irp name, self_hp, other_hp, outer, on_struct, recurse, error, error_inner, throw, rethrow, foreign, crash
    compiled Script_scr_\name
    .endr
    .irp name, crash_inner, bad_index, guarded, present, play_hit
    compiled Script_scr_\name
    .endr
    row "Script_anon@42@obj_player", gml_Script_anon_42_obj_player
    .irp name, player_Create_0, player_Step_0, player_Other_10, player_Collision_obj_enemy_big, enemy_big_Create_0
    compiled Object_obj_\name
    .endr
    .irp name, enemy_big_Destroy_0, hud_Draw_64, ghost_Draw_64, menu_Draw_64
    compiled Object_obj_\name
    .endr
    compiled RoomCC_rm_first_5_Create
    compiled Room_rm_first_Create

// Four bytes, with the next function right behind them.
    row Script_scr_tiny, tiny
tiny:
    mov rax, r8
    ret
after_tiny:
    filler Script_scr_after_tiny, 1

    repeat OBJECTS, filler_object
    repeat ROOMS, filler_room
    remaining = FUNCTIONS - rows
    repeat remaining, filler_script

// A second row of a name, which leads elsewhere. The first one counts.
    row Script_scr_echo, after_tiny

    .data
    .p2align 3
    .globl start_record
start_record:
    .zero 0x14
    .long rows
    .zero 0x10
    .quad first_row

#ifndef INTERPRETED
// Names that are followed by no code.
    .quad decoy_name, 0, decoy_name, filler_text, decoy_name, start_record
    .section .rdata, "dr"
decoy_name:
    .asciz "gml_Script_scr_decoy"
#endif
