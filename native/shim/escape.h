// Exceptions and long jumps must not cross Java frames. They are stopped at the guarded call, and go on from the
// hook's stub once Java has returned.
#pragma once

#include "shim/bridge.h"

void guarded_call(struct call *call);

// The stub jumps here with its frame gone, so that the hooked function itself seems to throw or jump.
_Noreturn void escape_replay(enum outcome outcome, void *object, int value);

// Destroys the exception that ended `call`, when a mod has caught it for good.
void escape_discard_exception(struct call *call);
