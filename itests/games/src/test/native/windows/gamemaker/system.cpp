// The process, its standard streams, time and files.
#include "system.h"

#include "text.h"
#include "traits.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#include <winver.h>

extern "C" {
char **_get_initial_narrow_environment();
int _fltused;
extern const void *const type_info_table[1] asm("??_7type_info@@6B@") = {};
}

namespace {

const int PATH_LENGTH = 1024;

DWORD game_thread;
char line[1024];
HANDLE line_ready, line_taken;
volatile bool input_ended;

DWORD WINAPI read_lines(void * /*unused*/) {
    DWORD count = 0;
    size_t length = 0;
    for (char next = 0; ReadFile(GetStdHandle(STD_INPUT_HANDLE), &next, 1, &count, nullptr) && count == 1;) {
        if (next == '\n') {
            line[length] = '\0';
            length = 0;
            SignalObjectAndWait(line_ready, line_taken, INFINITE, FALSE);
        } else if (next != '\r' && length < sizeof line - 1) {
            line[length++] = next;
        }
    }
    input_ended = true;
    return 0;
}

// A relative path starts at the game's folder. Returns whether the game may see the file.
bool resolve(const char *path, wchar_t *resolved) {
    wchar_t folder[2 * PATH_LENGTH];
    int length = static_cast<int>(GetModuleFileNameW(nullptr, folder, PATH_LENGTH));
    while (length > 0 && folder[length - 1] != '\\') {
        length--;
    }
    if (path[0] == '\0' || MultiByteToWideChar(CP_UTF8, 0, path, -1, folder + length, PATH_LENGTH) == 0) {
        return false;
    }
    bool absolute = path[0] == '/' || path[0] == '\\' || path[1] == ':';
    DWORD size = GetFullPathNameW(absolute ? folder + length : folder, PATH_LENGTH, resolved, nullptr);
    if (size == 0 || size >= PATH_LENGTH) {
        return false;
    }
    return !TRAITS.sandboxed || (static_cast<int>(size) > length &&
                                 CompareStringOrdinal(resolved, length, folder, length, TRUE) == CSTR_EQUAL);
}

} // namespace

void die(const char *format, ...) {
    char message[1000] = "ABORT: ";
    size_t start = strlen(message);
    va_list values;
    va_start(values, format);
    format_into(message + start, sizeof message - start, format, values);
    va_end(values);
    print_line(message);
    TerminateProcess(GetCurrentProcess(), 3);
    __builtin_trap();
}

void leave() {
    ExitProcess(0);
}

void print_line(const char *text) {
    DWORD count = 0;
    WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), text, strlen(text), &count, nullptr);
    WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), "\n", 1, &count, nullptr);
}

bool has_option(const char *option) {
    return strstr(GetCommandLineA(), option) != nullptr;
}

void start_system() {
    // As Microsoft's C runtime does before it calls main.
    _get_initial_narrow_environment();
    game_thread = GetCurrentThreadId();
    GetFileVersionInfoSizeA("kernel32.dll", nullptr);
    line_ready = CreateEventA(nullptr, FALSE, FALSE, nullptr);
    line_taken = CreateEventA(nullptr, FALSE, FALSE, nullptr);
    CreateThread(nullptr, 0, read_lines, nullptr, 0, nullptr);
}

void require_game_thread() {
    if (GetCurrentThreadId() != game_thread) {
        die("a call from another thread");
    }
}

char *reserve_pages(size_t size) {
    return static_cast<char *>(VirtualAlloc(nullptr, size, MEM_RESERVE, PAGE_NOACCESS));
}

void commit_pages(char *start, size_t size) {
    if (VirtualAlloc(start, size, MEM_COMMIT, PAGE_READWRITE) == nullptr) {
        die("out of memory");
    }
}

double now_millis() {
    LARGE_INTEGER ticks;
    LARGE_INTEGER frequency;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&frequency);
    return 1000 * static_cast<double>(ticks.QuadPart) / static_cast<double>(frequency.QuadPart);
}

void sleep_millis(int millis) {
    Sleep(millis);
}

char *await_request(int millis) {
    return WaitForSingleObject(line_ready, millis) == WAIT_OBJECT_0 ? line : nullptr;
}

void finish_request() {
    SetEvent(line_taken);
}

bool has_input_ended() {
    return input_ended;
}

int read_file_start(const char *path, void *bytes, int size) {
    wchar_t resolved[PATH_LENGTH];
    if (!resolve(path, resolved)) {
        return -1;
    }
    HANDLE file = CreateFileW(resolved, GENERIC_READ, FILE_SHARE_READ, nullptr, OPEN_EXISTING, 0, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        return -1;
    }
    DWORD count = 0;
    ReadFile(file, bytes, size, &count, nullptr);
    CloseHandle(file);
    return static_cast<int>(count);
}

void *load_export(const char *library, const char *name) {
    HMODULE module = LoadLibraryA(library);
    if (module == nullptr) {
        die("%s is missing", library);
    }
    return reinterpret_cast<void *>(GetProcAddress(module, name));
}
