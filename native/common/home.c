#include "common/home.h"

#include "common/launch.h"
#include "common/os.h"

#include <string.h>

struct path home_of(const char *executable) {
    const char *chosen = os_variable(LAUNCH_HOME);
    if (chosen) {
        return os_path_from_user(chosen);
    }
    // Engines give many games the same executable name, so the folder counts too.
    unsigned where = (unsigned)fingerprint(0, executable, strlen(executable));
    return path_of("%s/%s-%08x", os_homes().text, path_name(executable), where);
}

void home_introduce(const char *home) {
    if (!os_variable(LAUNCH_HOME)) {
        os_tell_player(path_of("Put mods for this game in %s/mods", home).text, false);
    }
}
