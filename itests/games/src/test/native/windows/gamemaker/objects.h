// What the collector manages: structs, methods and arrays.
#pragma once

#include "traits.h"
#include "values.h"

struct Function;

enum class ObjectKind : int32_t { STRUCT = 0, INSTANCE = 1, METHOD = 3, ARRAY = 5 };

struct Variable {
    const char *name;
    RValue value;
};

struct Object {
    List<Variable> variables;
    uint32_t visit = 0;
    char unused[0x60] = {};
    ObjectKind kind;
    int64_t slot = 0;

    explicit Object(ObjectKind kind) : kind(kind) {}
    virtual void mark_contents();
    virtual void free_contents();

    RValue *find(const char *name) const;
    // It takes over the caller's reference.
    void set(const char *name, RValue owned);
};
static_assert(sizeof(Object) == 0x88);

struct Method : Object {
    const Function *function;
    // A struct, an instance's id, or undefined.
    RValue bound;

    Method(const Function *function, RValue bound) : Object(ObjectKind::METHOD), function(function), bound(bound) {}
    void mark_contents() override;
};

// Its fields lie elsewhere in older runners.
struct Array {
    alignas(8) char record[0x28];

    Object *&object() { return field<Object *>(0x18, 0); }
    RValue *&items() { return field<RValue *>(0x20, 0x08); }
    const void *&owner() { return field<const void *>(0x08, 0x10); }
    int32_t &references() { return field<int32_t>(0, 0x18); }
    int32_t &length() { return field<int32_t>(0x10, 0x24); }

    void grow(int wanted);
    // It takes over the caller's reference.
    void push(RValue owned);

private:
    template <typename T> T &field(int older, int newer) {
        return *reinterpret_cast<T *>(record + (TRAITS.older_records ? older : newer));
    }
};

extern Object *globals;

Object *new_struct();
Object *new_method(const Function *function, RValue bound);
Array *new_array();
// Ends the game unless it is a live struct, method or instance.
Object *checked(Object *object);

inline bool is_method(const RValue &value) {
    return value.kind() == OBJECT && checked(value.object)->kind == ObjectKind::METHOD;
}

// Out of range, both set the sticky flag and do nothing else.
RValue read_element(Array *array, int index);
void write_element(Array *array, int index, const RValue &value);

void mark(Object *object);
void mark(const RValue &value);
void collect_garbage();
