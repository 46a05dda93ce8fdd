// The options that a JVM of ours starts with.
#pragma once

#include <stddef.h>

// A growing list of strings that lives as long as the process. `items` ends in NULL.
struct strings {
    char **items;
    size_t count;
};

__attribute__((format(printf, 2, 3))) void strings_add(struct strings *strings, const char *format, ...);

// Adds the lines of `folder`/jvm.options, the folder's jars as the class path, and the start-up cache that was
// recorded for exactly these and this runtime, if there is one.
void java_options_add(struct strings *options, const char *folder, const char *runtime);

// A copy of the environment in which a JVM is sure to start: a UTF-8 locale and none of the player's Java options.
struct strings java_environment(void);
