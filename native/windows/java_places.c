// Where Java is installed on Windows.
#include "common/os.h"
#include "windows/text.h"

enum { DEEPEST_KEY = 4 };

// Each maker has a folder of its own in Program Files, with its runtimes in that.
struct strings os_java_folders(void) {
    const char *programs = os_variable("ProgramW6432") ? os_variable("ProgramW6432") : os_variable("ProgramFiles");
    const char *user = os_variable("USERPROFILE");
    struct strings folders = programs ? os_list(os_path_from_user(programs).text) : (struct strings){0};
    if (user) {
        strings_add(&folders, "%s/.jdks", os_path_from_user(user).text);
    }
    return folders;
}

// The makers differ in how deep below their key the path is, and in what they call it.
// NOLINTNEXTLINE(misc-no-recursion): bounded by the depth
static void add_runtimes_under(HKEY parent, const wchar_t *name, int depth, struct strings *runtimes) {
    static const wchar_t *const values[] = {L"JavaHome", L"Path", L"InstallationPath"};
    HKEY key = NULL;
    if (depth > DEEPEST_KEY || RegOpenKeyExW(parent, name, 0, KEY_READ, &key) != ERROR_SUCCESS) {
        return;
    }
    struct wide text;
    for (size_t i = 0; i < sizeof values / sizeof *values; i++) {
        DWORD size = sizeof text.text;
        if (RegGetValueW(key, NULL, values[i], RRF_RT_REG_SZ, NULL, text.text, &size) == ERROR_SUCCESS) {
            strings_add(runtimes, "%s", path_from_wide(text.text).text);
        }
    }
    for (DWORD i = 0; RegEnumKeyW(key, i, text.text, PATH_BYTES) == ERROR_SUCCESS; i++) {
        add_runtimes_under(key, text.text, depth + 1, runtimes);
    }
    RegCloseKey(key);
}

struct strings os_registered_runtimes(void) {
    static const wchar_t *const makers[] = {L"SOFTWARE\\JavaSoft\\JDK",    L"SOFTWARE\\JavaSoft\\JRE",
                                            L"SOFTWARE\\Eclipse Adoptium", L"SOFTWARE\\Microsoft\\JDK",
                                            L"SOFTWARE\\Azul Systems",     L"SOFTWARE\\BellSoft"};
    struct strings runtimes = {0};
    for (size_t i = 0; i < sizeof makers / sizeof *makers; i++) {
        add_runtimes_under(HKEY_LOCAL_MACHINE, makers[i], 0, &runtimes);
        add_runtimes_under(HKEY_CURRENT_USER, makers[i], 0, &runtimes);
    }
    return runtimes;
}
