#include "standin.h"

#include <array>
#include <clocale>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <pthread.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <vector>

namespace {

const size_t KIB = 1024;
const int CRASH_STATUS = 42;

int call_add() {
    int (*volatile function)(int, int) = add;
    return function(1, 1);
}

// A hooked function must give its own result here.
void on_crash(int /*signal*/) {
    _exit(CRASH_STATUS - 2 + call_add());
}

__attribute__((noinline)) int recurse(size_t kilobytes) {
    std::array<volatile char, KIB> frame{};
    return (kilobytes == 0 ? call_add() : recurse(kilobytes - 1)) + frame[0];
}

std::string on_small_thread(size_t kilobytes, bool own_stack) {
    std::vector<char> stack(kilobytes * KIB);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    if (own_stack) {
        pthread_attr_setstack(&attributes, stack.data(), stack.size());
    } else {
        pthread_attr_setstacksize(&attributes, stack.size());
    }
    pthread_t thread = 0;
    int result = 0;
    auto run = [](void *out) -> void * {
        *static_cast<int *>(out) = call_add();
        return nullptr;
    };
    pthread_create(&thread, &attributes, run, &result);
    pthread_join(thread, nullptr);
    return std::to_string(result);
}

// The child's exit status is the sum that its last call gave.
std::string in_child(int calls) {
    pid_t child = fork();
    if (child == 0) {
        int sum = 0;
        while (calls-- > 0) {
            sum = call_add();
        }
        std::exit(sum);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return WIFEXITED(status) ? std::to_string(WEXITSTATUS(status)) : "killed";
}

std::string describe_process() {
    std::array<char, KIB> text{};
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    (void)std::snprintf(text.data(), text.size(), "locale %s, pi %.2f, files %lu, signals",
                        std::setlocale(LC_ALL, nullptr), std::strtod("3.14", nullptr), files.rlim_cur);
    std::string description = text.data();
    sigset_t blocked;
    pthread_sigmask(SIG_BLOCK, nullptr, &blocked);
    for (int number = 1; number <= SIGSYS; number++) {
        struct sigaction action {};
        sigaction(number, nullptr, &action);
        bool plain = action.sa_handler == SIG_DFL && sigismember(&blocked, number) == 0;
        description += plain ? "" : " " + std::to_string(number);
    }
    return description;
}

std::string describe_environment() {
    std::string all;
    for (char **entry = environ; *entry != nullptr; entry++) {
        all += std::string(*entry) + ';';
    }
    return all;
}

} // namespace

Commands probe_commands() {
    using In = std::istream &;
    return {
        {"crash-handler", [](In) { return std::signal(SIGSEGV, on_crash) == SIG_DFL ? "was default" : "was taken"; }},
        {"child-handler", [](In) { return std::signal(SIGCHLD, [](int) {}) == SIG_DFL ? "was default" : "was taken"; }},
        {"block-signals",
         [](In) {
             sigset_t all;
             sigfillset(&all);
             return std::to_string(pthread_sigmask(SIG_BLOCK, &all, nullptr));
         }},
        {"crash", [](In in) { return std::to_string(*reinterpret_cast<volatile int *>(next<long>(in))); }},
        {"raise", [](In in) { return std::to_string(std::raise(next<int>(in))); }},
        {"deep", [](In in) { return std::to_string(recurse(next<size_t>(in) * KIB)); }},
        {"small-thread", [](In in) { return on_small_thread(next<size_t>(in), false); }},
        {"own-stack", [](In in) { return on_small_thread(next<size_t>(in), true); }},
        {"fork", [](In in) { return in_child(next<int>(in)); }},
        {"system", [](In in) { return std::to_string(std::system(next<std::string>(in).c_str())); }},
        {"process", [](In) { return describe_process(); }},
        {"adopt-locale", [](In) { return std::setlocale(LC_ALL, "") != nullptr ? describe_process() : "no locale"; }},
        {"environment", [](In) { return describe_environment(); }},
    };
}
