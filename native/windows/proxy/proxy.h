// A DLL that a game loads, and that brings the shim in once the game has begun.
#pragma once

#include <stdbool.h>
#include <windows.h>

extern HMODULE proxy_module;

// The name that it was built under.
extern const char proxy_name[];

// Loads the shim and runs it on the calling thread, unless that has happened.
void proxy_enter_game(bool unpacked);
