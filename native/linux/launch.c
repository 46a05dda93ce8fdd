#include "linux/launch.h"

#include "common/os.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool is_system_tool(const char *executable) {
    static const char *const folders[] = {"/bin",      "/sbin",          "/usr/bin",
                                          "/usr/sbin", "/usr/local/bin", "/usr/local/sbin"};
    struct path folder = path_parent(executable);
    for (size_t i = 0; i < sizeof folders / sizeof *folders; i++) {
        if (strcmp(folder.text, folders[i]) == 0) {
            return true;
        }
    }
    return false;
}

bool launch_wants(const char *file) {
    const char *direct = getenv(LAUNCH_DIRECT);
    if (direct) {
        return strtol(direct, NULL, 10) == getpid();
    }
    struct path executable = path_real(file);
    const char *name = getenv(LAUNCH_PROCESS);
    if (name) {
        return strcmp(name, path_name(file)) == 0 || strcmp(name, path_name(executable.text)) == 0;
    }
    return !is_system_tool(executable.text);
}

bool launch_take_ticket(void) {
    const char *ticket = getenv(LAUNCH_TICKET);
    return !ticket || unlink(ticket) == 0;
}

const char *environment_value(const char *entry, const char *name) {
    size_t length = strlen(name);
    return strncmp(entry, name, length) == 0 && entry[length] == '=' ? entry + length + 1 : NULL;
}

// The LD_PRELOAD entry as it would be without the shim, or NULL if the shim was all of it.
static char *without_shim(char *entry, const char *shim) {
    const char *list = environment_value(entry, "LD_PRELOAD");
    const char *start = list && shim ? strstr(list, shim) : NULL;
    if (!start) {
        return entry;
    }
    const char *end = start + strlen(shim);
    if (*end) {
        end++;
    } else if (start > list) {
        start--;
    } else {
        return NULL;
    }
    char *shorter = NULL;
    return asprintf(&shorter, "%.*s%s", (int)(start - entry), entry, end) < 0 ? entry : shorter;
}

void launch_erase(char **environment, const char *shim) {
    char **kept = environment;
    char **entry = environment;
    for (; *entry; entry++) {
        char *own = strncmp(*entry, LAUNCH_PREFIX, strlen(LAUNCH_PREFIX)) == 0 ? NULL : without_shim(*entry, shim);
        if (own) {
            *kept++ = own;
        }
    }
    while (kept < entry) {
        *kept++ = NULL;
    }
}
