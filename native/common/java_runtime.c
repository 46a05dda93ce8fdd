#include "common/java_runtime.h"

#include "common/os.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { VERSION_FIELDS = 4 };

// Orders field by field. The last field is 0 for a pre-release and 1 for a release.
struct version {
    long fields[VERSION_FIELDS + 1];
};

struct release {
    struct version version;
    bool other_processor;
};

static struct version parse_version(const char *text) {
    struct version version = {{0}};
    for (int i = 0; isdigit((unsigned char)*text); i++) {
        char *end = NULL;
        long number = strtol(text, &end, 10);
        if (i < VERSION_FIELDS) {
            version.fields[i] = number;
        }
        text = end + (*end == '.');
    }
    version.fields[VERSION_FIELDS] = *text != '-';
    return version;
}

static bool is_newer(struct version one, struct version other) {
    for (int i = 0; i <= VERSION_FIELDS; i++) {
        if (one.fields[i] != other.fields[i]) {
            return one.fields[i] > other.fields[i];
        }
    }
    return false;
}

static struct release read_release(const char *runtime) {
    struct release release = {0};
    FILE *file = os_open(path_of("%s/release", runtime).text, "rb");
    if (!file) {
        return release;
    }
    char line[PATH_BYTES];
    char value[64];
    bool exact = false;
    while (fgets(line, sizeof line, file)) {
        // Only the runtime version marks a pre-release, but a jlink image does not have that line.
        if (sscanf(line, "JAVA_RUNTIME_VERSION=\"%63[^\"]", value) == 1) {
            release.version = parse_version(value);
            exact = true;
        } else if (!exact && sscanf(line, "JAVA_VERSION=\"%63[^\"]", value) == 1) {
            release.version = parse_version(value);
        } else if (sscanf(line, "OS_ARCH=\"%63[^\"]", value) == 1) {
            release.other_processor = strcmp(value, "x86_64") != 0 && strcmp(value, "amd64") != 0;
        }
    }
    (void)fclose(file);
    return release;
}

// What rules this runtime out, or NULL.
static const char *flaw_of(const char *runtime, enum java_need need) {
    struct release release = read_release(runtime);
    if (release.version.fields[0] == 0) {
        return "is not a Java runtime";
    }
    if (release.version.fields[0] < OLDEST_JAVA) {
        return "is too old";
    }
    if (release.other_processor) {
        return "is not for x86-64";
    }
    // Loading a truncated library would crash the game, so that is checked here.
    if (!os_is_whole_library(path_of("%s/" JVM_LIBRARY, runtime).text) ||
        !path_exists(path_of("%s/lib/modules", runtime).text)) {
        return "is damaged";
    }
    if (need == JAVA_TO_COMPILE && !path_exists(path_of("%s/lib/ct.sym", runtime).text)) {
        return "has no compiler";
    }
    return NULL;
}

static void keep_newest_of(struct strings runtimes, enum java_need need, struct path *newest) {
    for (size_t i = 0; i < runtimes.count; i++) {
        const char *runtime = runtimes.items[i];
        if (!flaw_of(runtime, need) &&
            (!newest->text[0] || is_newer(read_release(runtime).version, read_release(newest->text).version))) {
            *newest = path_of("%s", runtime);
        }
    }
    strings_free(runtimes);
}

static struct path newest_installed(enum java_need need) {
    const char *chosen = os_variable("HOTGRAFT_JAVA_FOLDERS");
    struct path newest = {""};
    if (!chosen) {
        keep_newest_of(os_registered_runtimes(), need, &newest);
    }
    struct strings folders = chosen ? strings_split(chosen, LIST_SEPARATOR) : os_java_folders();
    for (size_t i = 0; i < folders.count; i++) {
        keep_newest_of(os_list(folders.items[i]), need, &newest);
    }
    strings_free(folders);
    return newest;
}

static bool try_runtime(struct java_search *search, const char *label, const char *runtime, enum java_need need) {
    const char *flaw = flaw_of(runtime, need);
    if (flaw) {
        search->passed_over = path_of("%s %s (%s) %s.", search->passed_over.text, label, runtime, flaw);
    } else {
        search->found = path_real(runtime);
    }
    return !flaw;
}

struct java_search java_find(const char *install, enum java_need need) {
    struct java_search search = {{""}, {""}};
    struct path bundled = path_of("%s/runtime", install);
    if (need == JAVA_TO_RUN && path_exists(bundled.text) &&
        try_runtime(&search, "Hotgraft's own runtime", bundled.text, need)) {
        return search;
    }
    const char *java_home = os_variable("JAVA_HOME");
    if (java_home && *java_home && try_runtime(&search, "JAVA_HOME", java_home, need)) {
        return search;
    }
    search.found = newest_installed(need);
    return search;
}
