#include "standin.h"

#include <cerrno>
#include <dlfcn.h>
#include <exception>
#include <fstream>
#include <poll.h>
#include <pthread.h>
#include <sstream>
#include <sys/mman.h>
#include <thread>
#include <unistd.h>

// Unbuffered, so that poll sees all that is left.
Input read_line(std::string &line, int millis) {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    if (poll(&input, 1, millis) <= 0) {
        return Input::NOTHING;
    }
    char letter = 0;
    while (read(STDIN_FILENO, &letter, 1) == 1) {
        if (letter == '\n') {
            return Input::LINE;
        }
        line += letter;
    }
    return Input::ENDED;
}

void *load_plugin() {
    return dlopen("libplugin.so", RTLD_NOW);
}

void unload_plugin(void *plugin) {
    dlclose(plugin);
}

void *find_symbol(void *plugin, const char *name) {
    return dlsym(plugin != nullptr ? plugin : RTLD_DEFAULT, name);
}

void run_on_thread(void (*work)()) {
    std::thread(work).join();
}

void exit_thread() {
    pthread_exit(nullptr);
}

int exceptions_in_flight() {
    return std::uncaught_exceptions();
}

void set_error() {
    errno = EDOM;
}

bool is_error_set() {
    return errno == EDOM;
}

std::string permissions_at(const void *address) {
    std::ifstream maps("/proc/self/maps");
    for (std::string line; std::getline(maps, line);) {
        std::istringstream fields(line);
        uintptr_t start = 0;
        uintptr_t end = 0;
        char dash = 0;
        fields >> std::hex >> start >> dash >> end;
        if (reinterpret_cast<uintptr_t>(address) - start < end - start) {
            return next<std::string>(fields);
        }
    }
    return "none";
}

void reserve_grain(uintptr_t address) {
    (void)mmap(reinterpret_cast<void *>(address), GRAIN, PROT_NONE,
               MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE | MAP_NORESERVE, -1, 0);
}

void release_grain(uintptr_t address) {
    munmap(reinterpret_cast<void *>(address), GRAIN);
}
