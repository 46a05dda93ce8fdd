#include "common/path.h"

#include "common/os.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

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

struct path path_parent(const char *path) {
    const char *slash = strrchr(path, '/');
    return path_of("%.*s", slash ? (int)(slash - path) : 0, path);
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the path
bool path_make_folders(const char *path) {
    struct path parent = path_parent(path);
    return path_exists(path) || ((!parent.text[0] || path_make_folders(parent.text)) && os_make_folder(path));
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
