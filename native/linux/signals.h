// Sharing signals between the JVM, which faults on purpose, and a game that takes every fault for a crash.
#pragma once

#include <signal.h>

// Returns nonzero if the JVM has dealt with the signal.
typedef int (*jvm_signal_handler)(int number, siginfo_t *info, void *context, int abort_if_unknown);

// From now on the JVM sees each fault first, and the game's handlers get those that are not the JVM's own.
void signals_share_with(jvm_signal_handler handler);

// Call before a long jump, which may be leaving one of the game's fault handlers.
void signals_leave_handler(void);

// Gives the game its handlers back, for when the JVM is dead or was left behind by fork.
void signals_stop_sharing(void);
