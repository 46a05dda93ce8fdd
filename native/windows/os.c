#include "common/os.h"

#include "windows/image.h"
#include "windows/text.h"

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

int64_t monotonic_nanos(void) {
    LARGE_INTEGER ticks;
    LARGE_INTEGER frequency;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&frequency);
    return (int64_t)((double)ticks.QuadPart / (double)frequency.QuadPart * 1e9);
}

// The slashes stay as they are, by which Wine knows a path of the Linux side.
struct path os_path_from_user(const char *path) {
    struct wide full = {L""};
    GetFullPathNameW(wide_of(path).text, PATH_BYTES, full.text, NULL);
    return path_from_wide(full.text);
}

struct path path_real(const char *path) {
    struct wide real = {L""};
    GetLongPathNameW(wide_path(os_path_from_user(path).text).text, real.text, PATH_BYTES);
    return path_from_wide(real.text);
}

// The JVM knows only the system's code page. The short name of a file is in that, on a drive that keeps short names.
struct path os_path_for_java(const char *path) {
    struct wide name = wide_path(path);
    if (!fits_code_page(path)) {
        GetShortPathNameW(wide_path(path).text, name.text, PATH_BYTES);
    }
    // With backslashes, or it would not see that a class path is that of its cache in another place.
    char *narrow = utf8_copy(name.text);
    struct path result = path_of("%s", narrow);
    free(narrow);
    return result;
}

bool path_exists(const char *path) {
    return GetFileAttributesW(wide_path(path).text) != INVALID_FILE_ATTRIBUTES;
}

bool os_make_folder(const char *path) {
    return _wmkdir(wide_path(path).text) == 0 || errno == EEXIST;
}

void os_remove(const char *path) {
    DeleteFileW(wide_path(path).text);
}

FILE *os_open(const char *path, const char *mode) {
    return _wfopen(wide_path(path).text, wide_of(path_of("%sN", mode).text).text);
}

struct strings os_list(const char *folder) {
    struct strings paths = {0};
    WIN32_FIND_DATAW entry;
    HANDLE listing = FindFirstFileW(wide_path(path_of("%s/*", folder).text).text, &entry);
    if (listing == INVALID_HANDLE_VALUE) {
        return paths;
    }
    do {
        if (entry.cFileName[0] != L'.') {
            strings_add(&paths, "%s/%s", folder, path_from_wide(entry.cFileName).text);
        }
    } while (FindNextFileW(listing, &entry));
    FindClose(listing);
    return paths;
}

// The value is never freed, as getenv's is not. Only start-up code asks.
const char *os_variable(const char *name) {
    DWORD size = GetEnvironmentVariableW(wide_of(name).text, NULL, 0);
    if (size == 0) {
        return NULL;
    }
    wchar_t *value = calloc(size, sizeof *value);
    GetEnvironmentVariableW(wide_of(name).text, value, size);
    char *copy = utf8_copy(value);
    free(value);
    return copy;
}

void os_set_variable(const char *name, const char *value) {
    wchar_t *wide = wide_copy(value);
    SetEnvironmentVariableW(wide_of(name).text, wide);
    free(wide);
}

struct path os_executable(void) {
    return path_real(path_of_module(NULL).text);
}

struct path os_homes(void) {
    const char *data = os_variable("LOCALAPPDATA");
    return path_of("%s/Hotgraft", os_path_from_user(data ? data : ".").text);
}

// The runtime is Java 24, whose own kind of cache cannot hold the classes of bundles.
void os_add_cache_options(struct strings *options, const char *cache, bool training) {
    strings_add(options, "-XX:%s=%s", training ? "ArchiveClassesAtExit" : "SharedArchiveFile",
                os_path_for_java(cache).text);
}

bool os_is_whole_library(const char *path) {
    return image_kind(path) == IMAGE_64_BIT;
}

// No game lets the file be renamed while it has it open.
int os_open_log(const char *latest, const char *previous) {
    MoveFileExW(wide_path(latest).text, wide_path(previous).text, MOVEFILE_REPLACE_EXISTING);
    HANDLE file = CreateFileW(wide_path(latest).text, FILE_APPEND_DATA, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                              OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);
    errno = EACCES;
    return file == INVALID_HANDLE_VALUE ? -1 : _open_osfhandle((intptr_t)file, _O_BINARY | _O_NOINHERIT);
}

static DWORD WINAPI show_notice(void *text) {
    MessageBoxW(NULL, text, L"Hotgraft", MB_ICONWARNING | MB_TOPMOST);
    return 0;
}

void os_tell_player(const char *message, bool urgent) {
    static atomic_flag shown = ATOMIC_FLAG_INIT;
    struct path line = path_of("Hotgraft: %s\n", message);
    DWORD written = 0;
    WriteFile(GetStdHandle(STD_ERROR_HANDLE), line.text, (DWORD)strlen(line.text), &written, NULL);
    if (urgent && !atomic_flag_test_and_set(&shown)) {
        CloseHandle(CreateThread(NULL, 0, show_notice, wide_copy(message), 0, NULL));
    }
}
