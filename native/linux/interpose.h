// Standing in front of the C library's functions.
#pragma once

#include <dlfcn.h>

#define EXPORTED __attribute__((visibility("default")))
#define THREAD_LOCAL _Thread_local __attribute__((tls_model("initial-exec")))

// Defines `real_NAME()`, which gives the definition that ours hides. It is looked up when the shim loads, since
// dlsym is unsafe in a signal handler or after fork, and on demand for libraries that initialise before the shim.
#define REAL(name)                                                                                                     \
    static __typeof__(&(name)) real_##name(void) {                                                                     \
        static void *_Atomic found;                                                                                    \
        if (!found) {                                                                                                  \
            found = dlsym(RTLD_NEXT, #name);                                                                           \
        }                                                                                                              \
        return (__typeof__(&(name)))(void *)found;                                                                     \
    }                                                                                                                  \
    __attribute__((constructor)) static void find_##name(void) {                                                       \
        (void)real_##name();                                                                                           \
    }
