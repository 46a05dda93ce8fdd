package dev.hotgraft.lib.binary;

/**
 * A vtable of a C++ class.
 *
 * @param typeName as the run-time type information has it. {@link Demangler#typeName} makes it readable
 * @param offset that of slot 0
 * @param subobject where in an object the pointer to this table is: 0, except for a second base class
 */
public record ClassTable(String typeName, long offset, int subobject) {}
