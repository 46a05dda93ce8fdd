#include "shim/faults.h"

#include "shim/bridge.h"

enum { TRAP_OPCODE = 0x06, UD2_FIRST = 0x0f, UD2_SECOND = 0x0b };

static bool resume_from_trap(uintptr_t *next) {
    const uint8_t *code = (const uint8_t *)*next;
    const struct traps *traps = atomic_load_explicit(&bridge.traps, memory_order_acquire);
    for (; traps; traps = traps->older) {
        for (uint64_t i = 0; i < traps->count; i++) {
            if (traps->entries[i].address != (uintptr_t)code) {
                continue;
            }
            if (code[0] == TRAP_OPCODE) {
                *next = traps->entries[i].target;
            }
            // Otherwise the signal is late, and the thread tries what has taken the trap's place.
            return code[0] != UD2_FIRST || code[1] != UD2_SECOND;
        }
    }
    return false;
}

bool faults_resume(uintptr_t *next, bool illegal_instruction) {
    if (*next >= (uintptr_t)checked_load && *next < (uintptr_t)checked_fault) {
        *next = (uintptr_t)checked_fault;
        return true;
    }
    return illegal_instruction && resume_from_trap(next);
}
