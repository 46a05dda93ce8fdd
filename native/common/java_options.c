#include "common/java_options.h"

#include "common/launch.h"
#include "common/os.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static uint64_t fingerprint_file(uint64_t hash, const char *path) {
    FILE *file = os_open(path, "rb");
    if (!file) {
        return hash;
    }
    char block[32768];
    for (size_t count = 0; (count = fread(block, 1, sizeof block, file)) > 0;) {
        hash = fingerprint(hash, block, count);
    }
    (void)fclose(file);
    return hash;
}

static uint64_t add_option_lines(struct strings *options, const char *folder) {
    struct path path = path_of("%s/jvm.options", folder);
    FILE *file = os_open(path.text, "rb");
    if (file) {
        for (char line[PATH_BYTES]; fgets(line, sizeof line, file);) {
            if (line[0] == '-') {
                strings_add(options, "%.*s", (int)strcspn(line, "\r\n"), line);
            }
        }
        (void)fclose(file);
    }
    return fingerprint_file(0, path.text);
}

static int by_name(const void *one, const void *other) {
    return strcmp(*(char *const *)one, *(char *const *)other);
}

static uint64_t add_class_path(struct strings *options, const char *folder, uint64_t hash) {
    struct strings jars = os_list(folder);
    struct strings growing = {0};
    strings_add(&growing, "-Djava.class.path=");
    if (jars.count > 0) {
        qsort(jars.items, jars.count, sizeof *jars.items, by_name);
    }
    for (size_t i = 0; i < jars.count; i++) {
        const char *extension = strrchr(jars.items[i], '.');
        if (extension && strcmp(extension, ".jar") == 0) {
            strings_add(&growing, "%s%s%s", growing.items[growing.count - 1], growing.count > 1 ? LIST_SEPARATOR : "",
                        os_path_for_java(jars.items[i]).text);
            hash = fingerprint_file(hash, jars.items[i]);
        }
    }
    strings_add(options, "%s", growing.items[growing.count - 1]);
    strings_free(growing);
    strings_free(jars);
    return hash;
}

void java_options_add(struct strings *options, const char *folder, const char *runtime) {
    uint64_t hash = add_class_path(options, folder, add_option_lines(options, folder));
    hash = fingerprint_file(hash, path_of("%s/release", runtime).text);

    // The JVM would run stale code from a cache of other jars, so the name must vouch for the content.
    struct path cache = path_of("%s/%016" PRIx64 CACHE_EXTENSION, folder, hash);
    bool training = os_variable(LAUNCH_TRAIN);
    if (training || path_exists(cache.text)) {
        os_add_cache_options(options, cache.text, training);
    }
}

bool java_options_come_from(const char *variable) {
    return strcmp(variable, "JAVA_TOOL_OPTIONS") == 0 || strcmp(variable, "_JAVA_OPTIONS") == 0 ||
           strcmp(variable, "JDK_JAVA_OPTIONS") == 0;
}
