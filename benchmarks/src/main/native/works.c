#include "calls.h"

#include <string.h>

// The same function once for each way in which it is hooked.
WORK(work_bare)
WORK(work_one)
WORK(work_eight)
WORK(work_before)
WORK(work_counted)
WORK(work_filtered)

static const struct {
    const char *line;
    work_function function;
} WORKS[] = {{"plain\n", work_plain},   {"one\n", work_one},         {"eight\n", work_eight},
             {"before\n", work_before}, {"counted\n", work_counted}, {"filtered\n", work_filtered}};

// The baseline's mod puts its upcall stub here.
work_function volatile round_trip;

work_function work_called(const char *line) {
    for (size_t i = 0; i < sizeof WORKS / sizeof *WORKS; i++) {
        if (strcmp(line, WORKS[i].line) == 0) {
            return WORKS[i].function;
        }
    }
    return strcmp(line, "bare\n") == 0 ? round_trip : NULL;
}
