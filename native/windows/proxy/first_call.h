// Catching the game at its start, by its first call of an import. No byte of its code changes, which an executable
// that unpacks itself may check.
#pragma once

#include <stdbool.h>

// Safe in DllMain.
void first_call_watch(bool before_game);

// Stops waiting, and enters the game on this thread.
void first_call_force(void);
