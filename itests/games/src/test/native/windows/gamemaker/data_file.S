// The bytes of data.win. With CODE_SIZE it has a CODE chunk of so many bytes, and without it none.
.macro chunk tag, size
    .ascii "\tag"
    .long \size
    .fill \size, 1, 1
.endm

    .data
    .ascii "FORM"
    .long end - chunks
chunks:
    chunk GEN8, 128
    chunk SOND, 32
    chunk SPRT, 64
    chunk OBJT, 96
    chunk ROOM, 48
#ifdef CODE_SIZE
    chunk CODE, CODE_SIZE
#endif
    chunk STRG, 256
end:
