// Getting through scripts and launchers to the game, and telling the player when that has not worked.
#pragma once

// This process, run as `file`, is not the game but may start it.
void launchers_pass_through(const char *file);

// This process was taken for the game, though it may yet turn out to be a launcher.
void launchers_watch_game(char **arguments);

// Tells the player if this is the wrapper and it ends without a game having started.
void launchers_report_if_no_game(void);
