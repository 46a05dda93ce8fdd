// Hotgraft's life in the game's process.
#pragma once

#include "common/path.h"

// A process that has been found to be the game.
struct claim {
    struct path executable;
    struct path install;
    // Those after the program's name, as the system has them.
    char *const *arguments;
    // Of this run's files in the home.
    struct path run_name;
};

// Reads the rest of the launch from the environment. Returns the folder of runs, which is empty if none can begin.
struct path session_prepare(const struct claim *claim);

// Starts Java and holds the calling thread until the first mods run.
void session_begin(void);

// Stops dispatch, then the mods if `stop_mods` and none is on this stack, then saves. Later calls do nothing.
void session_end(bool stop_mods);
