#include "common/path.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct path path_of(const char *format, ...) {
    struct path path;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    if (length < 0 || (size_t)length >= sizeof path.text) {
        path.text[0] = '\0';
    }
    return path;
}

struct path path_real(const char *path) {
    struct path real;
    if (!realpath(path, real.text)) {
        real.text[0] = '\0';
    }
    return real;
}

struct path path_parent(const char *path) {
    const char *slash = strrchr(path, '/');
    return path_of("%.*s", slash ? (int)(slash - path) : 0, path);
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool path_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool path_make_folders(const char *path) {
    struct path prefix = path_of("%s/", path);
    for (char *slash = strchr(prefix.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(prefix.text, 0777) != 0 && errno != EEXIST) {
            return false;
        }
        *slash = '/';
    }
    return true;
}

uint64_t fingerprint(uint64_t seed, const void *bytes, size_t count) {
    const uint64_t golden_ratio = 0x9e3779b97f4a7c15U;
    uint64_t hash = seed ^ count;
    for (size_t at = 0; at < count; at += sizeof hash) {
        uint64_t word = 0;
        memcpy(&word, (const char *)bytes + at, count - at < sizeof word ? count - at : sizeof word);
        hash = (hash ^ word) * golden_ratio;
        hash ^= hash >> 32U;
    }
    return hash;
}
