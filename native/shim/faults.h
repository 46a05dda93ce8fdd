// The faults that Hotgraft causes on purpose.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// The routines of checked.S, in the order in which they lie. Only Java calls them.
void checked_load(void), checked_store(void), checked_exchange(void);
void checked_read(void), checked_write(void), checked_fault(void);

// If the thread has met a trap, or a bad address in checked.S, sets where it goes on and returns true.
bool faults_resume(uintptr_t *next, bool illegal_instruction);
