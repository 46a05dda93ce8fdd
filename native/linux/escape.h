// Linux's way of ending a guarded call that has faulted.
#pragma once

#include "shim/escape.h"

#include <signal.h>

// If the game has faulted under a mod's own call, makes the signal's return end the innermost guarded call.
bool escape_from_fault(const siginfo_t *info, ucontext_t *context);
