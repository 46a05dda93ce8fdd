// The start of logs/latest.log. Java appends to the same file in the same format.
#pragma once

#include "common/path.h"

// Starts a new log in this home and keeps the last one as previous.log, or shares that of a game which still runs. Sets
// errno on failure.
bool log_open(const char *home, const char *game);

// When the log was opened, on the monotonic clock. Lines are stamped relative to it.
int64_t log_start_nanos(void);

PRINTF_LIKE(1) void log_info(const char *format, ...);
void log_raw(const char *text);

// Tells the player, in the log and where they will see it, why the game has no mods.
PRINTF_LIKE(1) void log_unmodded(const char *format, ...);
