#include "common/java_runtime.h"

#include "common/program.h"

#include <ctype.h>
#include <dirent.h>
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
    FILE *file = fopen(path_of("%s/release", runtime).text, "re");
    if (!file) {
        return release;
    }
    char line[PATH_MAX];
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
    enum program_kind jvm = program_kind(path_of("%s/" JVM_LIBRARY, runtime).text);
    if ((jvm != PROGRAM_STATIC && jvm != PROGRAM_64_BIT) || !path_exists(path_of("%s/lib/modules", runtime).text)) {
        return "is damaged";
    }
    if (need == JAVA_TO_COMPILE && !path_exists(path_of("%s/lib/ct.sym", runtime).text)) {
        return "has no compiler";
    }
    return NULL;
}

static void keep_newest_in(const char *folder, enum java_need need, struct path *newest) {
    DIR *listing = opendir(folder);
    if (!listing) {
        return;
    }
    for (struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        struct path runtime = path_of("%s/%s", folder, entry->d_name);
        if (entry->d_name[0] != '.' && !flaw_of(runtime.text, need) &&
            (!newest->text[0] || is_newer(read_release(runtime.text).version, read_release(newest->text).version))) {
            *newest = runtime;
        }
    }
    closedir(listing);
}

static struct path newest_installed(enum java_need need) {
    const char *user = getenv("HOME") ? getenv("HOME") : "";
    const char *chosen = getenv("HOTGRAFT_JAVA_FOLDERS");
    struct path folders = chosen ? path_of("%s", chosen)
                                 : path_of("/usr/lib/jvm:/usr/lib64/jvm:/usr/java:/opt:/opt/java:"
                                           "%s/.sdkman/candidates/java:%s/.jdks",
                                           user, user);
    struct path newest = {""};
    for (char *rest = folders.text; rest;) {
        keep_newest_in(strsep(&rest, ":"), need, &newest);
    }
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
    const char *java_home = getenv("JAVA_HOME");
    if (java_home && *java_home && try_runtime(&search, "JAVA_HOME", java_home, need)) {
        return search;
    }
    search.found = newest_installed(need);
    return search;
}
