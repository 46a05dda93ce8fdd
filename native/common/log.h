// The start of logs/latest.log. Java appends to the same file in the same format.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Starts a new log in this home and keeps the last one as previous.log, or shares that of a game which still runs. Sets
// errno on failure.
bool log_open(const char *home, const char *game);

// When the log was opened, on the monotonic clock. Lines are stamped relative to it.
int64_t log_start_nanos(void);
int64_t monotonic_nanos(void);

__attribute__((format(printf, 1, 2))) void log_info(const char *format, ...);
void log_raw(const char *text);

// Tells the player, in the log and on standard error, why the game has no mods.
__attribute__((format(printf, 1, 2))) void log_unmodded(const char *format, ...);
