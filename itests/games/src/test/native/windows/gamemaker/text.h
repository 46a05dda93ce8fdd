#pragma once

#include "memory.h"

#include <stdarg.h>

struct RValue;

// Returns the length that the whole text needs.
int format_into(char *buffer, size_t size, const char *format, va_list values);

inline bool equal(const char *one, const char *other) {
    return strcmp(one, other) == 0;
}

// What follows the prefix, or null if the text starts otherwise.
inline const char *after(const char *prefix, const char *text) {
    size_t length = strlen(prefix);
    return strncmp(text, prefix, length) == 0 ? text + length : nullptr;
}

// Text that grows. It has no destructor, and so may be a global.
struct Log {
    List<char> characters;

    const char *get() const { return is_empty() ? "" : characters.items; }
    bool is_empty() const { return characters.count == 0; }
    void clear() { characters.count = 0; }
    Log &add(const char *format, ...) PRINTF_LIKE(2);
    Log &add_formatted(const char *format, va_list values);
    // As GML's string() shows it, but for a handle, which is just its number.
    Log &add_value(const RValue &value, int depth = 0);
    Log &separate(const char *separator) { return is_empty() ? *this : add("%s", separator); }
};

struct Text : Log {
    Text() = default;
    Text(const Text &) = delete;
    ~Text() { characters.discard(); }
};
