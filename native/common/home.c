#include "common/home.h"

#include "common/launch.h"

#include <stdlib.h>
#include <string.h>

struct path home_root(void) {
    const char *data = getenv("XDG_DATA_HOME");
    if (data && data[0] == '/') {
        return path_of("%s/hotgraft", data);
    }
    const char *user = getenv("HOME");
    return path_of("%s/.local/share/hotgraft", user ? user : "");
}

struct path home_of(const char *executable) {
    const char *chosen = getenv(LAUNCH_HOME);
    if (chosen) {
        return path_of("%s", chosen);
    }
    // Engines give many games the same executable name, so the folder counts too.
    unsigned where = (unsigned)fingerprint(0, executable, strlen(executable));
    return path_of("%s/%s-%08x", home_root().text, path_name(executable), where);
}
