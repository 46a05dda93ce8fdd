// Lists of strings.
#pragma once

#include "common/path.h"

// `items` ends in NULL, or is NULL while the list is empty.
struct strings {
    char **items;
    size_t count;
};

PRINTF_LIKE(2) void strings_add(struct strings *strings, const char *format, ...);
void strings_add_all(struct strings *strings, char *const *more);

// The pieces between any of the separators, but for empty ones. The text may be NULL.
struct strings strings_split(const char *text, const char *separators);

void strings_free(struct strings strings);
