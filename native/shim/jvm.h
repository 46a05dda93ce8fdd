// The JVM and the thread that starts it.
#pragma once

#include "common/java_options.h"

#include <stdbool.h>
#include <stdint.h>

// Starts the JVM and Hotgraft's Java side, and waits for them until the deadline. Returns why they failed, or NULL.
const char *jvm_start(const char *runtime, struct strings options, int64_t deadline_nanos);

// Has Java save what is unsaved, and waits a short while for that. Safe in a signal handler.
void jvm_flush(void);

bool jvm_is_starting_on_this_thread(void);

// A JVM that cannot start ends the process. On the thread that starts it, this ends only the attempt.
void jvm_abandon_if_starting(const char *why);
