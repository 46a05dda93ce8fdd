#include "linux/java_environment.h"

#include "common/java_options.h"

#include <string.h>
#include <unistd.h>

static bool steers_java(const char *entry) {
    struct path name = path_of("%.*s", (int)strcspn(entry, "="), entry);
    return java_options_come_from(name.text) || strcmp(name.text, "LC_ALL") == 0;
}

struct strings java_environment(void) {
    struct strings environment = {0};
    strings_add(&environment, "LC_ALL=C.UTF-8");
    for (char **entry = environ; *entry; entry++) {
        if (!steers_java(*entry)) {
            strings_add(&environment, "%s", *entry);
        }
    }
    return environment;
}
