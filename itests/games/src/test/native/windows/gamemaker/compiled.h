// What GameMaker's compiler puts into every function that it makes of GML.
#pragma once

#include "instances.h"
#include "runtime.h"
#include "variant.h"

using ResultAddress = RValue *;

#define INLINED __attribute__((always_inline)) inline

// Weak, so that the optimiser neither inlines one nor concludes anything from its body.
#define SCRIPT(symbol)                                                                                                 \
    extern "C" __attribute__((weak)) ResultAddress symbol(Object *self, [[maybe_unused]] Object *other,                \
                                                          RValue *result, int count, RValue **arguments)
#define EVENT(symbol) extern "C" void symbol(Object *self, [[maybe_unused]] Object *other)
#define ENTER_SCRIPT ScriptFrame frame(__func__, __LINE__, self, result, count, arguments)
#define ENTER_EVENT Frame frame(__func__, __LINE__, self)

// The function's node in the call trace, and its turn as the array owner.
class Frame {
public:
    INLINED Frame(const char *name, int line, const Object *self) {
        require_game_thread();
        node = {call_trace, name, line};
        call_trace = &node;
        if constexpr (OLDER_CODE) {
            previous_owner = array_owner;
            array_owner = self;
        }
    }

    INLINED ~Frame() {
        call_trace = node.next;
        if constexpr (OLDER_CODE) {
            array_owner = previous_owner;
        }
    }

private:
    TraceNode node{};
    const void *previous_owner = nullptr;
};

// Compiled code sets only payload and kind, so the rest holds whatever was there.
constexpr RValue with_rubbish(RValue value) noexcept {
    value.flags = 0xcccccccc;
    value.kind_word |= 0x5a000000;
    return value;
}

INLINED RValue copy_of(const RValue &value) {
    RValue copy;
    if constexpr (OLDER_CODE) {
        copy_value(&copy, &value);
    } else {
        copy = value;
        if (value.is_reference()) {
            take_reference(&copy, &value);
        }
    }
    return copy;
}

class ScriptFrame : Frame {
public:
    INLINED ScriptFrame(const char *name, int line, const Object *self, RValue *result, int count, RValue **arguments)
        : Frame(name, line, self), result(result), count(count), arguments(arguments) {
        *result = {};
    }

    INLINED RValue argument(int index) const { return index < count ? *arguments[index] : RValue{}; }

    // The result takes over the caller's reference.
    INLINED RValue *give(RValue owned) const {
        *result = with_rubbish(owned);
        return result;
    }

private:
    RValue *result;
    int count;
    RValue **arguments;
};

enum Literal { HELLO, ADA, TWO, STAND_IN, THROWN_AGAIN, LITERAL_COUNT };

constexpr const char *LITERAL_TEXTS[LITERAL_COUNT] = {"Hello, ", "Ada", "two", "Stand-in", "thrown again"};

extern "C" RValue string_literals[LITERAL_COUNT];
extern RValue ten, one;
extern int audio_play_sound_index;

INLINED RValue literal(Literal which) {
    return OLDER_CODE ? string(LITERAL_TEXTS[which]) : copy_of(string_literals[which]);
}

INLINED RValue read(Object *scope, const char *name) {
    RValue value;
    if (!read_variable(scope, name, value)) {
        raise_error("Variable %s not set before reading it.", name);
    }
    return value;
}

// The variable takes over the caller's reference.
INLINED void write(Object *scope, const char *name, RValue owned) {
    write_variable(scope, name, Local(with_rubbish(owned)));
}

// A direct call, which gives a null pointer for no arguments.
template <typename... Values> INLINED RValue call(Script *script, Object *self, Object *other, Values &...values) {
    RValue *arguments[] = {&values..., nullptr};
    Local result;
    return copy_of(*script(self, other, &result, sizeof...(values), sizeof...(values) > 0 ? arguments : nullptr));
}

extern "C" Script gml_Script_scr_damage, gml_Script_scr_names;
