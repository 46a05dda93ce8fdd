// The objects that C++ throws. Microsoft's compiler keeps one on the thrower's stack, which Java is about to use.
#pragma once

#include <stdbool.h>
#include <windows.h>

bool thrown_is_cxx(const EXCEPTION_RECORD *record);

// The room that a copy takes, which is none if the object is not on the stack.
size_t thrown_size(const EXCEPTION_RECORD *record);

// Copies the object, if it has a size, and makes the record refer to the copy.
void thrown_copy(EXCEPTION_RECORD *record, void *room);

// Destroys an object that has been copied, unless that was byte by byte, which has moved all that it owns.
void thrown_destroy_source(const EXCEPTION_RECORD *record);

// Tells GCC's unwinder, which resumes by itself after each destructor, where the unwinding ends.
void thrown_aim(const EXCEPTION_RECORD *record, void *frame, void *instruction);

// Raises it anew. If nothing handles it, the game ends as it would have at the throw.
_Noreturn void thrown_raise(const EXCEPTION_RECORD *record);

// Destroys the object for good, wherever it is.
void thrown_discard(const EXCEPTION_RECORD *record);
