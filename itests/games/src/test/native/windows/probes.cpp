#include "../standin.h"

#include <array>
#include <clocale>
#include <windows.h>

namespace {

const size_t KIB = 1024;

int call_add() {
    int (*volatile function)(int, int) = add;
    return function(1, 1);
}

__attribute__((noinline)) int recurse(size_t kilobytes) {
    std::array<volatile char, KIB> frame{};
    return (kilobytes == 0 ? call_add() : recurse(kilobytes - 1)) + frame[0];
}

std::string on_small_thread(size_t kilobytes) {
    auto run = [](void *) -> DWORD { return call_add(); };
    HANDLE thread = CreateThread(nullptr, kilobytes * KIB, run, nullptr, STACK_SIZE_PARAM_IS_A_RESERVATION, nullptr);
    DWORD result = 0;
    WaitForSingleObject(thread, INFINITE);
    GetExitCodeThread(thread, &result);
    return std::to_string(result);
}

std::string describe_environment() {
    std::string all;
    for (const char *entry = GetEnvironmentStringsA(); *entry != '\0'; entry += strlen(entry) + 1) {
        all += std::string(entry) + ';';
    }
    for (char **entry = environ; *entry != nullptr; entry++) {
        all += std::string(*entry) + ';';
    }
    return all;
}

} // namespace

Commands probe_commands() {
    using In = std::istream &;
    return {
        {"deep", [](In in) { return std::to_string(recurse(next<size_t>(in))); }},
        {"small-thread", [](In in) { return on_small_thread(next<size_t>(in)); }},
        {"adopt-locale", [](In) { return std::setlocale(LC_ALL, "German"); }},
        {"environment", [](In) { return describe_environment(); }},
        {"argument", [](In in) { return std::string(__argv[next<int>(in)]); }},
        {"load", [](In in) { return LoadLibraryA(next<std::string>(in).c_str()) != nullptr ? "loaded" : "missing"; }},
        {"terminate", [](In in) { return std::to_string(TerminateProcess(GetCurrentProcess(), next<UINT>(in))); }},
        {"exit-process", [](In in) -> std::string { ExitProcess(next<UINT>(in)); }},
    };
}
