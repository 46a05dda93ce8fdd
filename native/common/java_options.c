#include "common/java_options.h"

#include "common/launch.h"
#include "common/path.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void strings_add(struct strings *strings, const char *format, ...) {
    char **items = reallocarray(strings->items, strings->count + 2, sizeof *items);
    if (!items) {
        return;
    }
    strings->items = items;
    va_list arguments;
    va_start(arguments, format);
    strings->count += vasprintf(&items[strings->count], format, arguments) >= 0;
    va_end(arguments);
    items[strings->count] = NULL;
}

static uint64_t fingerprint_file(uint64_t hash, const char *path) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return hash;
    }
    char block[32768];
    for (ssize_t count = 0; (count = read(file, block, sizeof block)) > 0;) {
        hash = fingerprint(hash, block, (size_t)count);
    }
    close(file);
    return hash;
}

static uint64_t add_option_lines(struct strings *options, const char *folder) {
    struct path path = path_of("%s/jvm.options", folder);
    FILE *file = fopen(path.text, "re");
    if (file) {
        for (char line[PATH_MAX]; fgets(line, sizeof line, file);) {
            if (line[0] == '-') {
                strings_add(options, "%.*s", (int)strcspn(line, "\r\n"), line);
            }
        }
        (void)fclose(file);
    }
    return fingerprint_file(0, path.text);
}

static int is_jar(const struct dirent *entry) {
    const char *extension = strrchr(entry->d_name, '.');
    return extension && strcmp(extension, ".jar") == 0;
}

static int by_name(const struct dirent **one, const struct dirent **other) {
    return strcmp((*one)->d_name, (*other)->d_name);
}

static uint64_t add_class_path(struct strings *options, const char *folder, uint64_t hash) {
    char *class_path = NULL;
    size_t length = 0;
    FILE *text = open_memstream(&class_path, &length);
    struct dirent **jars = NULL;
    int count = text ? scandir(folder, &jars, is_jar, by_name) : 0;
    for (int i = 0; i < count; i++) {
        struct path jar = path_of("%s/%s", folder, jars[i]->d_name);
        (void)fprintf(text, "%s%s", i ? ":" : "", jar.text);
        hash = fingerprint_file(hash, jar.text);
        free(jars[i]);
    }
    if (text && fclose(text) == 0) {
        strings_add(options, "-Djava.class.path=%s", class_path);
    }
    free(jars);
    free(class_path);
    return hash;
}

void java_options_add(struct strings *options, const char *folder, const char *runtime) {
    uint64_t hash = add_class_path(options, folder, add_option_lines(options, folder));
    hash = fingerprint_file(hash, path_of("%s/release", runtime).text);

    // The JVM would run stale code from a cache of other jars, so the name must vouch for the content.
    struct path cache = path_of("%s/%016" PRIx64 ".aot", folder, hash);
    bool training = getenv(LAUNCH_TRAIN);
    if (training || path_exists(cache.text)) {
        strings_add(options, "-XX:%s=%s", training ? "AOTCacheOutput" : "AOTCache", cache.text);
        strings_add(options, "-XX:+UnlockDiagnosticVMOptions");
        // Machine code in the cache would tie it to the processor that recorded it.
        strings_add(options, "-XX:-AOTAdapterCaching");
        // Recorded profiles set the compilers to work at once, in competition with the start.
        strings_add(options, "-XX:-AOTReplayTraining");
    }
}

static bool steers_java(const char *entry) {
    static const char *const names[] = {"JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS", "LC_ALL"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (environment_value(entry, names[i])) {
            return true;
        }
    }
    return false;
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
