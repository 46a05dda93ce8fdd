// Getting Hotgraft into a process that is starting, with no file in the game's folder.
#pragma once

#include <stdbool.h>
#include <windows.h>

// Has the first thread of a new process load the library, after its imports and before its entry point.
bool inject(HANDLE process, HANDLE thread, const char *library);

// Follows a launcher that was created as a debuggee, and its descendants, until one is the game or all have ended.
// Lets go of them then, having injected the game. Returns the game's process, or NULL.
HANDLE inject_descendant(const char *library);
