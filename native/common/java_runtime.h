// Finding a Java runtime.
#pragma once

#include "common/path.h"

#define OLDEST_JAVA 24

enum java_need { JAVA_TO_RUN, JAVA_TO_COMPILE };

struct java_search {
    struct path found;       // empty if there is none
    struct path passed_over; // sentences on the bundled runtime and JAVA_HOME, if they would not do
};

// The bundled runtime, else JAVA_HOME, else the newest in the usual places; each only if it is suitable.
struct java_search java_find(const char *install, enum java_need need);
