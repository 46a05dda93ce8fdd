#include "windows/text.h"

#include <stdlib.h>
#include <string.h>

struct wide wide_of(const char *text) {
    struct wide wide;
    if (!MultiByteToWideChar(CP_UTF8, 0, text, -1, wide.text, PATH_BYTES)) {
        wide.text[0] = L'\0';
    }
    return wide;
}

struct wide wide_path(const char *path) {
    struct wide wide = wide_of(path);
    for (wchar_t *slash = wide.text; (slash = wcschr(slash, L'/'));) {
        *slash = L'\\';
    }
    return wide;
}

static struct path narrow_of(const wchar_t *text) {
    struct path narrow;
    if (!WideCharToMultiByte(CP_UTF8, 0, text, -1, narrow.text, PATH_BYTES, NULL, NULL)) {
        narrow.text[0] = '\0';
    }
    return narrow;
}

struct path path_from_wide(const wchar_t *path) {
    struct path narrow = narrow_of(path);
    for (char *slash = narrow.text; (slash = strchr(slash, '\\'));) {
        *slash = '/';
    }
    return narrow;
}

struct path path_of_module(HMODULE module) {
    struct wide file = {L""};
    GetModuleFileNameW(module, file.text, PATH_BYTES);
    return path_from_wide(file.text);
}

char *narrow_copy(const wchar_t *text, UINT code_page) {
    int size = WideCharToMultiByte(code_page, 0, text, -1, NULL, 0, NULL, NULL);
    char *copy = calloc((size_t)size + 1, 1);
    WideCharToMultiByte(code_page, 0, text, -1, copy, size, NULL, NULL);
    return copy;
}

char *utf8_copy(const wchar_t *text) {
    return narrow_copy(text, CP_UTF8);
}

wchar_t *wide_copy(const char *text) {
    int size = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *copy = calloc((size_t)size + 1, sizeof *copy);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, copy, size);
    return copy;
}

struct path last_error_text(void) {
    DWORD error = GetLastError();
    struct wide words = {L""};
    DWORD length = FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, NULL, error, 0,
                                  words.text, PATH_BYTES, NULL);
    while (length > 0 && wcschr(L" .\r\n", words.text[length - 1])) {
        words.text[--length] = L'\0';
    }
    // The system's sentence for this one has a blank for the file's name.
    return path_of("error %lu: %s", error,
                   error == ERROR_BAD_EXE_FORMAT ? "It is no Windows program" : narrow_of(words.text).text);
}

bool fits_code_page(const char *text) {
    BOOL lossy = false;
    if (GetACP() != CP_UTF8) {
        WideCharToMultiByte(CP_ACP, WC_NO_BEST_FIT_CHARS, wide_of(text).text, -1, NULL, 0, NULL, &lossy);
    }
    return !lossy;
}
