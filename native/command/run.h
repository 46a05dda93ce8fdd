// `hotgraft run`. It is not Java because the game must start even when no runtime does.
#pragma once

#include "common/strings.h"

enum { EXIT_USAGE = 2, EXIT_CANNOT_RUN = 126, EXIT_NOT_FOUND = 127 };

// All of these return the status to exit with, unless another program has taken this process over.
int run_command(int count, char **arguments);

// `arguments[0]` is "run".
int run_game(const char *install, int count, char **arguments);
int run_report_missing(const char *game);

// Tells the player if a rule keeps Hotgraft out. Nothing is then to be loaded into the game, not even the shim.
bool run_is_forbidden(const char *install, const char *program, char *const *arguments);

// Each operating system has its own of these two. The launch is in the environment by now.
int start_game(const char *install, char **game);
int start_java(const char *runtime, struct strings options, const char *main_class, char **arguments);
