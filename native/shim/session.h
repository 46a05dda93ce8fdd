// Hotgraft's life in the game's process.
#pragma once

#include "shim/claim.h"

// Reads the rest of the launch from the environment, and then erases it from there.
void session_prepare(const struct claim *claim);

// Starts Java and holds the calling thread until the first mods run.
void session_begin(void);

// Stops dispatch, then the mods if `stop_mods` and none is on this stack, then saves. Later calls do nothing.
void session_end(bool stop_mods);
