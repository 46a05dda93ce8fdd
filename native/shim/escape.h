// Exceptions and long jumps must not cross Java frames. They are stopped at the guarded call, and go on from the
// hook's stub once Java has returned.
#pragma once

#include "shim/bridge.h"

#include <stdbool.h>

void guarded_call(struct call *call);

// The stub jumps here with its frame gone, so that the hooked function itself seems to throw or jump.
_Noreturn void escape_replay(enum outcome outcome, void *object, int64_t value);

// Destroys what ended `call`, when a mod has caught that for good.
void escape_discard(struct call *call);

// Makes the innermost guarded call return, with no unwinding.
_Noreturn void abandon_guarded_call(struct thread *thread);

static inline struct call *call_of(uintptr_t guard) {
    return *(struct call **)(guard + GUARD_CALL);
}
