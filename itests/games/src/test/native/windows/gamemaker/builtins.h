// The registry of builtins, and what their routines share.
#pragma once

#include "objects.h"

using Routine = void(RValue *result, Object *self, Object *other, int count, RValue *arguments);

const int ANY = -1;

// One call of a builtin. Asking for an argument that is missing or of another type raises a GML error.
struct Call {
    Object *self, *other;
    int count;
    RValue *arguments;

    void check(int expected_count) const;
    const RValue &operator[](int index) const;
    double number(int index) const;
    int integer(int index) const;
    bool truth(int index) const { return number(index) > 0.5; }
    const char *text(int index) const;
    Array *array(int index) const;
    // A number, or a handle with that tag.
    int id(int index, Tag tag) const;
    // An id, an object or all. Self, other and a pointer to an instance give that instance's id.
    int target(int index) const;
};

extern "C" void register_builtin(const char *name, Routine *routine, int argument_count);

// A body that returns nothing leaves the result as the caller has set it, as real routines do.
template <int COUNT, typename Body>
void routine(RValue *result, Object *self, Object *other, int count, RValue *arguments) {
    const Call call{self, other, count, arguments};
    call.check(COUNT);
    if constexpr (__is_same(decltype(Body{}(call)), void)) {
        Body{}(call);
    } else {
        *result = Body{}(call);
    }
}

template <int COUNT, typename Body> __attribute__((always_inline)) inline void add(const char *name, Body /*body*/) {
    register_builtin(name, routine<COUNT, Body>, COUNT);
}

void register_builtins();
// Its index, or -1.
int find_builtin(const char *name);
void call_builtin(int index, RValue *result, Object *self, Object *other, int count, RValue *arguments);

void register_value_builtins();
void register_variable_builtins();
void register_instance_builtins();
void register_game_builtins();
void register_data_structure_builtins();
void register_buffer_builtins();
void register_sprite_builtins();
void register_audio_builtins();
void register_drawing_builtins();
extern "C" void register_filler_builtins();
