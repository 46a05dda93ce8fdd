// Windows' part in letting threads into Java.
#pragma once

#include "shim/threads.h"

#include <windows.h>

// Call it on the main thread. False if the process has no quick thread-local slot left.
bool threads_prepare(void);

// Marks the calling thread, and each that the JVM makes, as being in Java.
void threads_follow_jvm(HMODULE jvm);

// Ends the calling thread.
_Noreturn void threads_exit(LONG status);
