// The options that a JVM of ours starts with.
#pragma once

#include "common/strings.h"

// Adds the lines of `folder`/jvm.options, the folder's jars as the class path, and the start-up cache that was
// recorded for exactly these and this runtime, if there is one.
void java_options_add(struct strings *options, const char *folder, const char *runtime);

// Whether this variable of the player's would add options, and could keep the JVM from starting.
bool java_options_come_from(const char *variable);
