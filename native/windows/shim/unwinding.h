// Windows' way of keeping exceptions and long jumps from crossing Java frames.
//
// A mod's own call catches all. Under a hook, a C++ exception is caught and thrown again from the stub. For any other
// the system's search goes on past the Java frames, as guard.S's unwind data has it, so that the game's filters and its
// crash reporter see the fault itself. If one of them begins to unwind, that pauses at the guard while Java returns.
#pragma once

#include "shim/escape.h"

#include <windows.h>

void unwinding_watch(void);

// The thread wants to end under a guarded call. It does once Java has returned.
_Noreturn void unwinding_end_thread(struct thread *thread, LONG status);
