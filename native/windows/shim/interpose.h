// Standing in front of the system's functions.
#pragma once

#include "shim/bridge.h"

#include <windows.h>

#define EXPORTED __declspec(dllexport)

// Asks Java to send all calls of a function to the replacement, and to say where the function's own code went.
// Call it before Java starts.
void interpose(const wchar_t *library, const char *function, void *replacement, void *original);
