#include "arena.h"

#include <array>
#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <dlfcn.h>
#include <fstream>
#include <iomanip>
#include <sstream>
#include <stdexcept>
#include <sys/mman.h>
#include <thread>
#include <unistd.h>
#include <vector>

extern "C" {
std::atomic<long> originals;
long (*handed_callback)(long);
const char *handed_text;
extern const int limit;
const int limit = 7;
}

namespace {

struct Tagged {
    virtual ~Tagged() = default;
};

// Its standard base is not its first.
struct SaveError : Tagged, std::runtime_error {
    using std::runtime_error::runtime_error;
};

} // namespace

// Mods hook this to be told when to act.
GAME_FUNCTION long cue(long number) {
    return originals.load() * 0 + number;
}

GAME_FUNCTION long sum(long left, long right) {
    originals++;
    return left + right;
}

GAME_FUNCTION long seventh(long, long, long, long, long, long, long last) {
    originals++;
    return last;
}

GAME_FUNCTION long process_group() {
    return getpgrp() > 0 ? 1 : getpgrp();
}

GAME_FUNCTION long allocate(long size) {
    void *block = opaque(std::malloc(size));
    std::free(block);
    return block != nullptr ? 1 : 0;
}

GAME_FUNCTION long read_limit() {
    return *opaque(&limit);
}

GAME_FUNCTION long call_back(long value) {
    return handed_callback(value);
}

GAME_FUNCTION long load_level(long number) {
    return static_cast<long>(std::strlen(opaque("Cannot load the level called %s"))) + number;
}

GAME_FUNCTION long fail(long how) {
    switch (how) {
    case 1:
        throw SaveError("the disk is full");
    case 2:
        throw "plain text";
    case 3:
        return *opaque(reinterpret_cast<long *>(how * 8));
    case 4:
        return how / *opaque(&how) / (*opaque(&how) - 4);
    case 5:
        __builtin_trap();
    case 6:
        std::rethrow_exception(std::make_exception_ptr(std::out_of_range("kept for later")));
    default:
        return 0;
    }
}

GAME_FUNCTION long fail_below(long how) {
    return opaque(fail)(how) + 1;
}

GAME_FUNCTION long endless(long depth) {
    return opaque(endless)(depth + 1) + 1;
}

GAME_FUNCTION long leave(long status) {
    originals++;
    std::exit(static_cast<int>(status));
}

GAME_FUNCTION void game_tick() {
    tick_objects();
}

namespace {

using Function = long (*)(long, long, long, long, long, long, long);

void *plugin;
std::vector<std::thread> workers;
std::atomic<bool> working;
std::atomic<unsigned long> seen;

unsigned char *named(const std::string &name) {
    void *found = dlsym(RTLD_DEFAULT, name.c_str());
    return static_cast<unsigned char *>(found != nullptr ? found : dlsym(plugin, name.c_str()));
}

// Answers with the result, and with how often `sum` and its like ran.
std::string call(std::istream &in) {
    auto function = reinterpret_cast<Function>(named(next<std::string>(in)));
    std::array<long, 7> words{};
    for (long &word : words) {
        in >> word;
    }
    long before = originals;
    long result = function(words[0], words[1], words[2], words[3], words[4], words[5], words[6]);
    return std::to_string(result) + (originals == before ? "" : " in " + std::to_string(originals - before));
}

// Calls a function 100,000 times from each of several threads, and adds up the results.
std::string repeat(std::istream &in) {
    auto function = reinterpret_cast<Function>(named(next<std::string>(in)));
    std::vector<std::thread> threads(next<int>(in));
    std::atomic<long> total{0};
    for (std::thread &thread : threads) {
        thread = std::thread([&total, function] {
            long own = 0;
            for (int i = 0; i < 100000; i++) {
                own += function(i % 4, 0, 0, 0, 0, 0, 0);
            }
            total += own;
        });
    }
    for (std::thread &thread : threads) {
        thread.join();
    }
    return std::to_string(total);
}

std::string start_workers(std::istream &in) {
    auto function = reinterpret_cast<Function>(named(next<std::string>(in)));
    working = true;
    for (int count = next<int>(in); count > 0; count--) {
        workers.emplace_back([function] {
            while (working) {
                seen |= 1UL << (static_cast<unsigned long>(function(1, 1, 0, 0, 0, 0, 0)) & 63U);
            }
        });
    }
    return "started";
}

std::string join_workers(std::istream &) {
    working = false;
    for (std::thread &worker : workers) {
        worker.join();
    }
    workers.clear();
    std::string results = "saw";
    for (unsigned result = 0; result < 64; result++) {
        results += (seen >> result & 1U) != 0 ? " " + std::to_string(result) : "";
    }
    return results;
}

std::string bytes_of(std::istream &in) {
    const unsigned char *code = named(next<std::string>(in));
    std::ostringstream hex;
    for (int i = 0; i < 24; i++) {
        hex << std::hex << std::setw(2) << std::setfill('0') << +code[i];
    }
    return hex.str();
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

// Those of a function, and of where a jump at its start leads.
std::string permissions(std::istream &in) {
    const unsigned char *code = named(next<std::string>(in));
    int32_t distance = 0;
    std::memcpy(&distance, code + 1, sizeof distance);
    return permissions_at(code) + (code[0] == 0xe9 ? " " + permissions_at(code + 5 + distance) : "");
}

// Takes all free address space within reach of the game's code, but for what the heap needs.
std::string crowd(std::istream &) {
    const uintptr_t step = 64UL << 10U;
    const uintptr_t reach = 2UL << 30U;
    auto middle = reinterpret_cast<uintptr_t>(&sum) & ~(step - 1);
    for (uintptr_t at = middle - reach; at < middle + reach; at += step) {
        (void)mmap(reinterpret_cast<void *>(at), step, PROT_NONE,
                   MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE | MAP_NORESERVE, -1, 0);
    }
    return "crowded";
}

std::string uncrowd(std::istream &) {
    const uintptr_t step = 64UL << 10U;
    auto middle = reinterpret_cast<uintptr_t>(&sum) & ~(step - 1);
    return std::to_string(munmap(reinterpret_cast<void *>(middle - (1UL << 30U)), 64 * step));
}

} // namespace

int main() {
    using In = std::istream &;
    Commands commands = {
        {"call", call},
        {"repeat", repeat},
        {"workers", start_workers},
        {"join", join_workers},
        {"bytes", bytes_of},
        {"permissions", permissions},
        {"crowd", crowd},
        {"uncrowd", uncrowd},
        {"ready", [](In) { return "ready"; }},
        {"handed", [](In) { return handed_text; }},
        {"load", [](In) { return (plugin = dlopen("libplugin.so", RTLD_NOW)) != nullptr ? "loaded" : dlerror(); }},
        {"unload", [](In) { return std::to_string(dlclose(plugin)); }},
    };
    commands.merge(class_commands());
    commands.merge(value_commands());
    return serve(commands, opaque(game_tick));
}
