// GML's values, and the helpers that compiled code calls on them.
#pragma once

#include "memory.h"

struct Array;
struct Object;

enum Kind : uint32_t {
    REAL = 0,
    STRING = 1,
    ARRAY = 2,
    POINTER = 3,
    UNDEFINED = 5,
    OBJECT = 6,
    INT32 = 7,
    INT64 = 10,
    BOOL = 13,
    HANDLE = 15,
    UNSET = 0xffffff,
};

enum class Tag : uint32_t {
    OBJECT = 0x01000000,
    SPRITE = 0x01000001,
    SOUND = 0x01000002,
    ROOM = 0x01000003,
    SCRIPT = 0x01000005,
    FONT = 0x01000006,
    LIST = 0x02000001,
    MAP = 0x02000002,
    INSTANCE = 0x04000001,
    BUFFER = 0x08000001,
};

struct String {
    const char *text;
    int32_t references;
    uint32_t length : 31, is_constant : 1;
};

struct Handle {
    int32_t index;
    Tag tag;
};

#pragma pack(push, 4)
struct RValue {
    union {
        int64_t int64 = 0;
        double real;
        int32_t int32;
        Handle handle;
        void *pointer;
        String *string;
        Array *array;
        Object *object;
    };
    uint32_t flags = 0;
    uint32_t kind_word = UNDEFINED;

    Kind kind() const { return static_cast<Kind>(kind_word & UNSET); }
    bool is_reference() const { return kind() == STRING || kind() == ARRAY || kind() == OBJECT; }
    bool is_number() const {
        return kind() == REAL || kind() == INT32 || kind() == INT64 || kind() == BOOL || kind() == HANDLE;
    }
};
#pragma pack(pop)

extern "C" {
// The inner halves of free and copy.
void drop_reference(RValue *value);
void take_reference(RValue *destination, const RValue *source);
// It releases the destination first.
void copy_value(RValue *destination, const RValue *source);
void create_string(RValue *value, const char *text);
void create_constant_string(RValue *value, const char *text);
}

// Ends the game if the value is of no kind, or refers to what has been freed.
void check_value(const RValue &value);
const char *type_name(const RValue &value);
// Both raise a GML error on any other type.
double to_number(const RValue &value);
const char *to_text(const RValue &value);

// A second reference to the same value.
RValue share(const RValue &value);
// A real where the variant has no typed handles.
RValue handle(Tag tag, int index);

inline void release(RValue &value) {
    if (value.is_reference()) {
        drop_reference(&value);
    }
    value = {};
}

// The slot takes over the caller's reference.
inline void replace(RValue &slot, RValue owned) {
    release(slot);
    slot = owned;
}

constexpr RValue real(double number) noexcept {
    return {.real = number, .kind_word = REAL};
}

inline RValue boolean(bool truth) {
    return {.real = truth ? 1.0 : 0.0, .kind_word = BOOL};
}

inline RValue typed_handle(Tag tag, int index) {
    return {.handle = {index, tag}, .kind_word = HANDLE};
}

inline RValue value_of(Array *array) {
    return {.array = array, .kind_word = ARRAY};
}

inline RValue value_of(Object *object) {
    return {.object = object, .kind_word = OBJECT};
}

inline RValue string(const char *text) {
    RValue value;
    create_string(&value, text);
    return value;
}

// A value that is released as its scope ends, by an exception too.
struct Local : RValue {
    Local() = default;
    explicit Local(RValue owned) : RValue(owned) {}
    Local(const Local &) = delete;
    ~Local() { release(*this); }
};
