// Timing calls, in the same way for Hotgraft and for its peer.
#pragma once

#include <time.h>

typedef int (*work_function)(int, int);

#define WORK(name)                                                                                                     \
    __attribute__((noinline)) int name(int left, int right) {                                                          \
        __asm__ volatile("");                                                                                          \
        return left * 31 + right;                                                                                      \
    }

// Never hooked.
int work_plain(int left, int right);

// The function that a line of input names, or NULL.
work_function work_called(const char *line);

double read_clock(clockid_t clock);

double nanos_a_call(work_function work);
