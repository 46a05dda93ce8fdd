// Paths as values, so that start-up code has nothing to free.
#pragma once

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Empty when an operation failed; every system call then refuses it.
struct path {
    char text[PATH_MAX];
};

__attribute__((format(printf, 1, 2))) struct path path_of(const char *format, ...);
struct path path_real(const char *path);
struct path path_parent(const char *path);
const char *path_name(const char *path);
bool path_exists(const char *path);
bool path_make_folders(const char *path);

// A fingerprint for naming things. It does not resist forgery.
uint64_t fingerprint(uint64_t seed, const void *bytes, size_t count);
