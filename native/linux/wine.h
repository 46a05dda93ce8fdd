// Running a Windows game on Linux.
#pragma once

// Hands the launch to Hotgraft's Windows command under Wine. Returns an exit status only if it could not.
int wine_start_game(const char *install, const char *executable, char **arguments);
