// Carrying a launch through scripts and wrappers, to one process.
#pragma once

#include "common/launch.h"

#include <stdbool.h>

// The process ID of the game, when the launch starts it with no wrapper.
#define LAUNCH_DIRECT LAUNCH_PREFIX "DIRECT"
// A file that only one process can delete, which makes that process the game.
#define LAUNCH_TICKET LAUNCH_PREFIX "TICKET"
// The process ID of the wrapper that is expected to start the game.
#define LAUNCH_WRAPPER LAUNCH_PREFIX "WRAPPER"

// Whether this program is the game, unless another process has been already. `file` is as it was run, links and all.
bool launch_wants(const char *file);

// Takes the one ticket. False if another process was first.
bool launch_take_ticket(void);

// Removes the launch's variables, and `shim`, if given, from LD_PRELOAD. Edits the array in place.
void launch_erase(char **environment, const char *shim);

// The value of `entry` if it is an assignment to the variable `name`, else NULL.
const char *environment_value(const char *entry, const char *name);
