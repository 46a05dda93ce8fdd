// What can be told about a program from its first bytes.
#pragma once

#include "common/path.h"

enum program_kind {
    PROGRAM_OTHER, // a script, or unreadable
    PROGRAM_64_BIT,
    PROGRAM_32_BIT,
    PROGRAM_STATIC,
    PROGRAM_CUT_SHORT,
    PROGRAM_FOR_WINDOWS,
};

enum program_kind program_kind(const char *file);

// Why the shim cannot be loaded into this kind of program, or NULL if it can or may be.
const char *program_obstacle(enum program_kind kind);

// Starts the game's log with the obstacle, and tells the player.
void program_refuse(const char *executable, const char *obstacle);

// The file that a shell would run for this command.
struct path program_locate(const char *command);
