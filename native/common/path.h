// Paths as values, so that start-up code has nothing to free.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#ifdef __MINGW_PRINTF_FORMAT
#define PRINTF_LIKE(position) __attribute__((format(__MINGW_PRINTF_FORMAT, position, (position) + 1)))
#else
#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))
#endif

enum { PATH_BYTES = 4096 };

// In UTF-8, with forward slashes on Windows too. Empty when an operation failed; every system call then refuses it.
struct path {
    char text[PATH_BYTES];
};

PRINTF_LIKE(1) struct path path_of(const char *format, ...);
struct path path_parent(const char *path);
const char *path_name(const char *path);
bool path_make_folders(const char *path);

// A fingerprint for naming things. It does not resist forgery.
uint64_t fingerprint(uint64_t seed, const void *bytes, size_t count);
