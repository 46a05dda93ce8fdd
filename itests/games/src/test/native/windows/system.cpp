#include "../standin.h"

#include <condition_variable>
#include <deque>
#include <fcntl.h>
#include <io.h>
#include <mutex>
#include <thread>
#include <utility>
#include <windows.h>

namespace {

// Windows cannot wait for a pipe with a time limit, so a thread reads it.
struct Lines {
    std::mutex lock;
    std::condition_variable changed;
    std::deque<std::string> waiting;
    bool ended = false;

    Lines() {
        _setmode(STDOUT_FILENO, _O_BINARY);
        std::thread([this] { read_all(); }).detach();
    }

    void read_all() {
        std::string line;
        char letter = 0;
        for (DWORD count = 0; ReadFile(GetStdHandle(STD_INPUT_HANDLE), &letter, 1, &count, nullptr) && count == 1;) {
            if (letter != '\n') {
                line += letter;
                continue;
            }
            std::lock_guard<std::mutex> held(lock);
            waiting.push_back(std::exchange(line, ""));
            changed.notify_one();
        }
        std::lock_guard<std::mutex> held(lock);
        ended = true;
    }
};

template <typename Function> Function *in_universal_runtime(const char *name) {
    return reinterpret_cast<Function *>(find_symbol(LoadLibraryA("ucrtbase.dll"), name));
}

// That of the C library which Microsoft's games share with the JVM.
int &universal_errno() {
    static auto *locate = in_universal_runtime<int *()>("_errno");
    return *locate();
}

} // namespace

Input read_line(std::string &line, int millis) {
    static auto *lines = new Lines;
    std::unique_lock<std::mutex> held(lines->lock);
    if (!lines->changed.wait_for(held, std::chrono::milliseconds(millis), [] { return !lines->waiting.empty(); })) {
        return lines->ended ? Input::ENDED : Input::NOTHING;
    }
    line = lines->waiting.front();
    lines->waiting.pop_front();
    return Input::LINE;
}

void *load_plugin() {
    return LoadLibraryA("plugin.dll");
}

void unload_plugin(void *plugin) {
    FreeLibrary(static_cast<HMODULE>(plugin));
}

void *find_symbol(void *plugin, const char *name) {
    HMODULE module = plugin != nullptr ? static_cast<HMODULE>(plugin) : GetModuleHandleA(nullptr);
    return reinterpret_cast<void *>(GetProcAddress(module, name));
}

void run_on_thread(void (*work)()) {
    auto run = [](void *function) -> DWORD {
        reinterpret_cast<void (*)()>(function)();
        return 0;
    };
    WaitForSingleObject(CreateThread(nullptr, 0, run, reinterpret_cast<void *>(work), 0, nullptr), INFINITE);
}

void exit_thread() {
    ExitThread(0);
}

// MinGW's count is private to the game, and stays up by one for each exception that a mod has caught.
int exceptions_in_flight() {
    return 0;
}

void set_error() {
    universal_errno() = EDOM;
    SetLastError(ERROR_OUT_OF_PAPER);
}

bool is_error_set() {
    return GetLastError() == ERROR_OUT_OF_PAPER && universal_errno() == EDOM;
}

std::string permissions_at(const void *address) {
    MEMORY_BASIC_INFORMATION memory{};
    VirtualQuery(address, &memory, sizeof memory);
    return memory.Protect == PAGE_EXECUTE_READ ? "r-xp" : memory.Protect == PAGE_READONLY ? "r--p" : "other";
}

void reserve_grain(uintptr_t address) {
    VirtualAlloc(reinterpret_cast<void *>(address), GRAIN, MEM_RESERVE, PAGE_NOACCESS);
}

void release_grain(uintptr_t address) {
    VirtualFree(reinterpret_cast<void *>(address), 0, MEM_RELEASE);
}
