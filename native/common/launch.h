// How `hotgraft run` speaks to the shim: environment variables, which the game never sees.
#pragma once

#define LAUNCH_PREFIX "HOTGRAFT_LAUNCH_"
#define LAUNCH_HOME LAUNCH_PREFIX "HOME"
#define LAUNCH_CONTROL LAUNCH_PREFIX "CONTROL"
// Followed by 0, 1, 2 and so on.
#define LAUNCH_EXEC LAUNCH_PREFIX "EXEC_"
// The file name of the game's executable.
#define LAUNCH_PROCESS LAUNCH_PREFIX "PROCESS"
// The name of the run's files in the home, if the Linux command has chosen one for a game under Wine.
#define LAUNCH_RUN LAUNCH_PREFIX "RUN"
// Set on Windows by the command, which has the game load Hotgraft before its first instruction.
#define LAUNCH_INJECTED LAUNCH_PREFIX "INJECTED"
// Set by the build to record the start-up cache.
#define LAUNCH_TRAIN LAUNCH_PREFIX "TRAIN"
