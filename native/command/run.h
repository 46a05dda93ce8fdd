// `hotgraft run`. It is not Java because the game must start even when no runtime does.
#pragma once

enum { EXIT_USAGE = 2, EXIT_CANNOT_RUN = 126, EXIT_NOT_FOUND = 127 };

// Replaces this process with the game. Returns an exit status only if it could not. `arguments[0]` is "run".
int run_game(const char *install, int count, char **arguments);
