#include "arena.h"

#include <array>
#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <iomanip>
#include <sstream>
#include <stdexcept>
#include <thread>
#include <unistd.h>
#include <vector>

extern "C" {
std::atomic<int64_t> originals;
int64_t (*handed_callback)(int64_t);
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
GAME_FUNCTION int64_t cue(int64_t number) {
    return originals.load() * 0 + number;
}

GAME_FUNCTION int64_t sum(int64_t left, int64_t right) {
    originals++;
    return left + right;
}

GAME_FUNCTION int64_t seventh(int64_t, int64_t, int64_t, int64_t, int64_t, int64_t, int64_t last) {
    originals++;
    return last;
}

GAME_FUNCTION int64_t has_process_id() {
    return getpid() > 0 ? 1 : getpid();
}

GAME_FUNCTION int64_t allocate(int64_t size) {
    void *block = opaque(std::malloc(size));
    std::free(block);
    return block != nullptr ? 1 : 0;
}

GAME_FUNCTION int64_t read_limit() {
    return *opaque(&limit);
}

GAME_FUNCTION int64_t call_back(int64_t value) {
    return handed_callback(value);
}

GAME_FUNCTION int64_t load_level(int64_t number) {
    return static_cast<int64_t>(std::strlen(opaque("Cannot load the level called %s"))) + number;
}

GAME_FUNCTION int64_t fail(int64_t how) {
    switch (how) {
    case 1:
        throw SaveError("the disk is full");
    case 2:
        throw "plain text";
    case 3:
        return *opaque(reinterpret_cast<int64_t *>(how * 8));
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

GAME_FUNCTION int64_t fail_below(int64_t how) {
    return opaque(fail)(how) + 1;
}

GAME_FUNCTION int64_t endless(int64_t depth) {
    return opaque(endless)(depth + 1) + 1;
}

GAME_FUNCTION int64_t leave(int64_t status) {
    originals++;
    std::exit(static_cast<int>(status));
}

GAME_FUNCTION void game_tick() {
    tick_objects();
}

namespace {

using Function = int64_t (*)(int64_t, int64_t, int64_t, int64_t, int64_t, int64_t, int64_t);

void *plugin;
std::vector<std::thread> workers;
std::atomic<bool> working;
std::atomic<uint64_t> seen;

unsigned char *named(const std::string &name) {
    void *found = find_symbol(nullptr, name.c_str());
    return static_cast<unsigned char *>(found != nullptr ? found : find_symbol(plugin, name.c_str()));
}

// Answers with the result, and with how often `sum` and its like ran.
std::string call(std::istream &in) {
    auto function = reinterpret_cast<Function>(named(next<std::string>(in)));
    std::array<int64_t, 7> words{};
    for (int64_t &word : words) {
        in >> word;
    }
    int64_t before = originals;
    int64_t result = function(words[0], words[1], words[2], words[3], words[4], words[5], words[6]);
    return std::to_string(result) + (originals == before ? "" : " in " + std::to_string(originals - before));
}

// Calls a function 100,000 times from each of several threads, and adds up the results.
std::string repeat(std::istream &in) {
    auto function = reinterpret_cast<Function>(named(next<std::string>(in)));
    std::vector<std::thread> threads(next<int>(in));
    std::atomic<int64_t> total{0};
    for (std::thread &thread : threads) {
        thread = std::thread([&total, function] {
            int64_t own = 0;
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
                seen |= 1ULL << (static_cast<uint64_t>(function(1, 1, 0, 0, 0, 0, 0)) & 63U);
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

// Those of a function, and of where a jump at its start leads.
std::string permissions(std::istream &in) {
    const unsigned char *code = named(next<std::string>(in));
    int32_t distance = 0;
    std::memcpy(&distance, code + 1, sizeof distance);
    return permissions_at(code) + (code[0] == 0xe9 ? " " + permissions_at(code + 5 + distance) : "");
}

// Takes all free address space within reach of the game's code.
std::string crowd(std::istream &) {
    const uintptr_t reach = 2ULL << 30U;
    auto middle = reinterpret_cast<uintptr_t>(&sum) & ~(GRAIN - 1);
    for (uintptr_t at = middle - reach; at < middle + reach; at += GRAIN) {
        reserve_grain(at);
    }
    return "crowded";
}

std::string uncrowd(std::istream &) {
    uintptr_t start = (reinterpret_cast<uintptr_t>(&sum) & ~(GRAIN - 1)) - (1ULL << 30U);
    for (uintptr_t at = start; at < start + 64 * GRAIN; at += GRAIN) {
        release_grain(at);
    }
    return "uncrowded";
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
        {"load", [](In) { return (plugin = load_plugin()) != nullptr ? "loaded" : "no plug-in"; }},
        {"unload",
         [](In) {
             unload_plugin(plugin);
             return "unloaded";
         }},
    };
    commands.merge(class_commands());
    commands.merge(value_commands());
    return serve(commands, opaque(game_tick));
}
