#include "standin.h"

#include <atomic>
#include <csetjmp>
#include <cstdlib>
#include <cstring>
#include <sstream>
#include <stdexcept>
#include <thread>
#include <vector>
#include <xmmintrin.h>

// Hides a function's identity from the caller's optimiser.
template <typename Function> static Function *opaque(Function *function) {
    Function *volatile hidden = function;
    return hidden;
}

extern "C" {
struct Hero {
    bool alive;
    signed char mood;
    short level;
    int health;
    int64_t gold;
    float speed;
    double luck;
    Hero *self;
};
Hero hero{true, -3, -300, 100, 1LL << 40U, 1.5F, -0.25, &hero};
std::atomic<int> add_calls;
int dawdle(int left, int right);
__attribute__((sysv_abi)) int changed_registers();
__attribute__((sysv_abi)) int changed_upper_halves();
}

namespace {

int live_exceptions;
int destructors_run;
std::jmp_buf landing;

struct GameError : std::runtime_error {
    explicit GameError(int code) : std::runtime_error("code " + std::to_string(code)) { live_exceptions++; }
    GameError(const GameError &) = delete;
    ~GameError() override { live_exceptions--; }
};

struct Local {
    ~Local() { destructors_run++; }
};

} // namespace

GAME_FUNCTION int add(int left, int right) {
    add_calls++;
    return left + right;
}

// More arguments of each kind than there are registers for.
GAME_FUNCTION double weigh(bool a, signed char b, short c, int d, int64_t e, int64_t f, int g, short h, float i,
                           double j, double k, double l, double m, double n, double o, double p, float q) {
    double integers = (a ? 1 : 0) + 2 * b + 3 * c + 4 * d + 7 * g + 8 * h + static_cast<double>(5 * e + 6 * f);
    return integers + 9 * i + 10 * j + 11 * k + 12 * l + 13 * m + 14 * n + 15 * o + 16 * p + 17 * q;
}

GAME_FUNCTION int risky(int code) {
    Local local;
    if (code > 0) {
        throw GameError(code);
    }
    return code;
}

GAME_FUNCTION int leap(int value) {
    add_calls++;
    std::longjmp(landing, value);
}

GAME_FUNCTION int end_thread(int value) {
    add_calls += value;
    exit_thread();
}

// Returns the floating-point mode that it ran in, and leaves another one and an error code behind.
GAME_FUNCTION int change_mode(int mode) {
    unsigned before = _mm_getcsr();
    _mm_setcsr(mode);
    set_error();
    return static_cast<int>(before);
}

GAME_FUNCTION int descend(int levels) {
    return levels == 0 ? 0 : opaque(descend)(levels - 1) + 1;
}

GAME_FUNCTION int quit(int status) {
    add_calls++;
    std::exit(status);
}

static std::string call_risky(int code) {
    std::string outcome;
    destructors_run = 0;
    try {
        Local local;
        outcome = "returned " + std::to_string(opaque(risky)(code));
    } catch (const GameError &error) {
        outcome = std::string("caught ") + error.what();
    }
    return outcome + ", destructors " + std::to_string(destructors_run) + ", left " +
           std::to_string(live_exceptions + exceptions_in_flight());
}

static std::string call_leap(int value) {
    switch (setjmp(landing)) {
    case 0:
        return "returned " + std::to_string(opaque(leap)(value));
    case 1:
        return "landed 1";
    default:
        return "landed elsewhere";
    }
}

static std::string call_change_mode() {
    const unsigned usual = 0x1f80;
    const unsigned flush_to_zero = 0x9fc0;
    const unsigned round_down = 0x3f80;
    const unsigned control_bits = 0xffc0;
    _mm_setcsr(flush_to_zero);
    unsigned inside = opaque(change_mode)(round_down);
    bool error_kept = is_error_set();
    unsigned after = _mm_getcsr();
    _mm_setcsr(usual);
    std::ostringstream report;
    report << std::hex << (inside & control_bits) << ' ' << (after & control_bits) << ' '
           << (error_kept ? "error kept" : "error lost");
    return report.str();
}

// Threads that call dawdle(1, 1) without rest, and collect the results that they see.
class Workers {
public:
    std::string start(int count) {
        running = true;
        for (int i = 0; i < count; i++) {
            threads.emplace_back([this] {
                while (running) {
                    int result = opaque(dawdle)(1, 1);
                    seen |= 1ULL << (result >= 0 && result < MOST ? result : MOST);
                }
            });
        }
        return "started";
    }

    std::string stop() {
        running = false;
        for (std::thread &thread : threads) {
            thread.join();
        }
        threads.clear();
        std::string results = "saw";
        for (int result = 0; result <= MOST; result++) {
            results += (seen >> result & 1U) != 0 ? " " + std::to_string(result) : "";
        }
        return results;
    }

private:
    static const int MOST = 63;
    std::vector<std::thread> threads;
    std::atomic<bool> running{false};
    std::atomic<uint64_t> seen{0};
};

static std::string call_plugin(int value) {
    void *plugin = load_plugin();
    if (plugin == nullptr) {
        return "no plug-in";
    }
    return std::to_string(reinterpret_cast<int (*)(int)>(find_symbol(plugin, "plugin_scale"))(value));
}

Commands function_commands() {
    static auto *workers = new Workers;
    using In = std::istream &;
    return {
        {"add",
         [](In in) {
             int before = add_calls;
             int left = next<int>(in);
             int sum = opaque(add)(left, next<int>(in));
             return std::to_string(sum) + " in " + std::to_string(add_calls - before);
         }},
        {"add-often",
         [](In in) {
             int64_t total = 0;
             for (int calls = next<int>(in); calls > 0; calls--) {
                 total += opaque(add)(1, 1);
             }
             return std::to_string(total);
         }},
        {"add-code", [](In) { return std::to_string(*reinterpret_cast<const int64_t *>(opaque(add))); }},
        {"weigh",
         [](In) {
             return std::to_string(opaque(weigh)(true, -2, -3, 4, 5, 6, 7, -8, 9, 10, 11, 12, 13, 14, 15, 16, 17));
         }},
        {"risky", [](In in) { return call_risky(next<int>(in)); }},
        {"descend", [](In in) { return std::to_string(opaque(descend)(next<int>(in))); }},
        {"uncaught", [](In) { return std::to_string(opaque(risky)(1)); }},
        {"leap", [](In in) { return call_leap(next<int>(in)); }},
        {"end-thread",
         [](In) {
             destructors_run = 0;
             run_on_thread([] {
                 Local local;
                 opaque(end_thread)(1);
             });
             return "destructors " + std::to_string(destructors_run);
         }},
        {"mode", [](In) { return call_change_mode(); }},
        {"registers",
         [](In) {
             return "changed " +
                    std::to_string(changed_registers() + (__builtin_cpu_supports("avx") ? changed_upper_halves() : 0));
         }},
        {"hero",
         [](In) {
             std::ostringstream fields;
             fields << hero.alive << ' ' << +hero.mood << ' ' << hero.level << ' ' << hero.health << ' ' << hero.gold
                    << ' ' << hero.speed << ' ' << hero.luck;
             return fields.str();
         }},
        {"workers", [](In in) { return workers->start(next<int>(in)); }},
        {"join", [](In) { return workers->stop(); }},
        {"plugin", [](In in) { return call_plugin(next<int>(in)); }},
        {"quit", [](In in) { return std::to_string(opaque(quit)(next<int>(in))); }},
    };
}
