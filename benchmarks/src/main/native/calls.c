#include "calls.h"

#include <stdlib.h>

enum { CALLS = 2000000 };

WORK(work_plain)

double read_clock(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

double nanos_a_call(work_function work) {
    double start = read_clock(CLOCK_MONOTONIC);
    for (int i = 0; i < CALLS; i++) {
        if (work(i, 1) != i * 31 + 1) {
            abort();
        }
    }
    return (read_clock(CLOCK_MONOTONIC) - start) / CALLS;
}
