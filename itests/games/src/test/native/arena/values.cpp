#include "arena.h"

#include <array>
#include <cstdarg>
#include <cstdio>
#include <cstring>
#include <sstream>

#define MICROSOFT __attribute__((ms_abi))

// One of each way in which a convention passes a struct.
struct Pair {
    int first, second;
};
struct Vector {
    float x, y, z;
};
struct Mixed {
    double weight;
    char kind;
    short count;
};
struct Box {
    Vector low, high;
    int64_t id;
};

struct Squad {
    Vector position;
    Squad *leader;
    const char *motto;
    std::array<char, 12> name;
    std::array<int, 3> ammo;
};

extern "C" {
Squad captain{{1, 2, 3}, nullptr, "Onward", {"Captain"}, {10, 20, 30}};
Squad recruit{{4, 5, 6}, &captain, nullptr, {"Recruit"}, {1, 2, 3}};
}

// The last struct no longer fits the registers that are left, while the integer after it does.
#define STRUCT_FUNCTIONS(prefix, abi)                                                                                  \
    GAME_FUNCTION abi Pair prefix##pair(Pair value, double by) {                                                       \
        return {value.second * static_cast<int>(by), value.first};                                                     \
    }                                                                                                                  \
    GAME_FUNCTION abi Vector prefix##vector(Vector value, float by) {                                                  \
        return {value.x * by, value.y * by, value.z * by};                                                             \
    }                                                                                                                  \
    GAME_FUNCTION abi Mixed prefix##mixed(Mixed value, int by) {                                                       \
        return {value.weight * by, static_cast<char>(value.kind + 1), static_cast<short>(value.count - 1)};            \
    }                                                                                                                  \
    GAME_FUNCTION abi Box prefix##box(Box value, int64_t a, int64_t b, Mixed c, Mixed d, Mixed e, Mixed f, float g) {  \
        return {value.high, {value.low.x + g, 0, 0}, value.id + a + b + c.count + d.count + e.count + 2LL * f.count};  \
    }
STRUCT_FUNCTIONS(sysv_, __attribute__((sysv_abi)))
STRUCT_FUNCTIONS(ms_, MICROSOFT)

// As Microsoft's compiler passes `Pair Object::method(int)`.
GAME_FUNCTION MICROSOFT Pair *ms_method(const Squad *self, Pair *result, int value) {
    *result = {self->ammo[0], value};
    return result;
}

GAME_FUNCTION const char *greet(const char *name, Squad *squad) {
    static std::string greeting;
    greeting = std::string("Hello ") + (name != nullptr ? name : "nobody") + " of " + squad->name.data();
    return greeting.c_str();
}

GAME_FUNCTION const char *last_word(const char *text) {
    return std::strrchr(text, ' ') + 1;
}

GAME_FUNCTION const char *format(const char *pattern, ...) {
    static std::array<char, 200> text;
    va_list arguments;
    va_start(arguments, pattern);
    (void)std::vsnprintf(text.data(), text.size(), pattern, arguments);
    va_end(arguments);
    return text.data();
}

namespace {

template <typename P, typename V, typename M, typename B> std::string call_all(P *pair, V *vector, M *mixed, B *box) {
    Pair p = opaque(pair)({1, 2}, 10);
    Vector v = opaque(vector)({1, 2, 3}, 2);
    Mixed m = opaque(mixed)({1.5, 'a', 9}, 4);
    Box b = opaque(box)({{1, 2, 3}, {4, 5, 6}, 7}, 10, 20, {0, 0, 100}, {0, 0, 200}, {0, 0, 300}, {0, 0, 400}, 0.5F);
    std::ostringstream out;
    out << p.first << ' ' << p.second << ", " << v.x << ' ' << v.y << ' ' << v.z << ", " << m.weight << ' ' << m.kind
        << ' ' << m.count << ", " << b.low.z << ' ' << b.high.x << ' ' << b.id;
    return out.str();
}

} // namespace

Commands value_commands() {
    using In = std::istream &;
    return {
        {"sysv_", [](In) { return call_all(sysv_pair, sysv_vector, sysv_mixed, sysv_box); }},
        {"ms_", [](In) { return call_all(ms_pair, ms_vector, ms_mixed, ms_box); }},
        {"greet", [](In in) { return opaque(greet)(next<std::string>(in).c_str(), &recruit); }},
        {"last-word", [](In) { return opaque(last_word)("two words"); }},
        {"format",
         [](In) { return opaque(format)("%d %d %d %d %d %d %d %s %.1f", 1, 2, 3, 4, 5, 6, 7, "eight", 9.5); }},
    };
}
