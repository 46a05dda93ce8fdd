#include "common/strings.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

void strings_add(struct strings *strings, const char *format, ...) {
    char **items = realloc(strings->items, (strings->count + 2) * sizeof *items);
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

void strings_add_all(struct strings *strings, char *const *more) {
    for (; more && *more; more++) {
        strings_add(strings, "%s", *more);
    }
}

struct strings strings_split(const char *text, const char *separators) {
    struct strings pieces = {0};
    while (text && *(text += strspn(text, separators))) {
        size_t length = strcspn(text, separators);
        strings_add(&pieces, "%.*s", (int)length, text);
        text += length;
    }
    return pieces;
}

void strings_free(struct strings strings) {
    for (size_t i = 0; i < strings.count; i++) {
        free(strings.items[i]);
    }
    free(strings.items);
}
