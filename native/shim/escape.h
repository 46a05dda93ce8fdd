// Exceptions and long jumps must not cross Java frames. They are stopped at the guarded call, and go on from the
// hook's stub once Java has returned.
#pragma once

#include "shim/bridge.h"

#include <signal.h>
#include <stdbool.h>

void guarded_call(struct call *call);

// The stub jumps here with its frame gone, so that the hooked function itself seems to throw or jump.
_Noreturn void escape_replay(enum outcome outcome, void *object, int64_t value);

// If the game has faulted under a mod's own call, makes the signal's return end the innermost guarded call.
bool escape_from_fault(const siginfo_t *info, ucontext_t *context);

// Destroys the exception that ended `call`, when a mod has caught it for good.
void escape_discard_exception(struct call *call);
