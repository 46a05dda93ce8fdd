// Between Hotgraft's UTF-8 and Windows' UTF-16.
#pragma once

#include "common/path.h"

#include <windows.h>

// Empty if the text was too long.
struct wide {
    wchar_t text[PATH_BYTES];
};

struct wide wide_of(const char *text);

// With backslashes.
struct wide wide_path(const char *path);

// With forward slashes.
struct path path_from_wide(const wchar_t *path);

struct path path_of_module(HMODULE module);

// These three take text of any length, and return it in allocated memory.
char *narrow_copy(const wchar_t *text, UINT code_page);
char *utf8_copy(const wchar_t *text);
wchar_t *wide_copy(const char *text);

// The system's words for the calling thread's last error.
struct path last_error_text(void);

// Whether the system's code page has all of its letters.
bool fits_code_page(const char *text);
