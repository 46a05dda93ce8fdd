// How `hotgraft run` speaks to the shim: environment variables, which the game never sees.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define LAUNCH_PREFIX "HOTGRAFT_LAUNCH_"
#define LAUNCH_HOME LAUNCH_PREFIX "HOME"
#define LAUNCH_CONTROL LAUNCH_PREFIX "CONTROL"
// Followed by 0, 1, 2 and so on.
#define LAUNCH_EXEC LAUNCH_PREFIX "EXEC_"
// The file name of the game's executable.
#define LAUNCH_PROCESS LAUNCH_PREFIX "PROCESS"
// The process ID of the game, when the launch starts it with no wrapper.
#define LAUNCH_DIRECT LAUNCH_PREFIX "DIRECT"
// A file that only one process can delete, which makes that process the game.
#define LAUNCH_TICKET LAUNCH_PREFIX "TICKET"
// The process ID of the wrapper that is expected to start the game.
#define LAUNCH_WRAPPER LAUNCH_PREFIX "WRAPPER"
// Set by the build to record the start-up cache.
#define LAUNCH_TRAIN LAUNCH_PREFIX "TRAIN"

// Whether this program is the game, unless another process has been already. `file` is as it was run, links and all.
bool launch_wants(const char *file);

// Takes the one ticket. False if another process was first.
bool launch_take_ticket(void);

// Removes the variables above, and `shim`, if given, from LD_PRELOAD. Edits the array in place.
void launch_erase(char **environment, const char *shim);

// The value of `entry` if it is an assignment to the variable `name`, else NULL.
const char *environment_value(const char *entry, const char *name);
