// The runner's side of the extension interface.
#include "builtins.h"
#include "extension.h"
#include "game.h"
#include "runtime.h"

namespace {

void unsupported() {
    die("a call of an unknown slot of the extension interface");
}

void *allocate_memory(int size) {
    return allocate(size);
}

void free_value(RValue *value) {
    release(*value);
}

void create_array(RValue *value, int length, const double *numbers) {
    Array *array = new_array();
    for (int i = 0; i < length; i++) {
        array->push(real(numbers != nullptr ? numbers[i] : 0));
    }
    *value = value_of(array);
}

bool look_up_builtin(const char *name, int *index) {
    *index = find_builtin(name);
    return *index >= 0;
}

} // namespace

void load_extension() {
    void *table[SLOT_COUNT];
    for (void *&slot : table) {
        slot = reinterpret_cast<void *>(unsupported);
    }
    table[RAISE_ERROR] = reinterpret_cast<void *>(raise_error);
    table[ALLOCATE] = reinterpret_cast<void *>(allocate_memory);
    table[FREE_MEMORY] = reinterpret_cast<void *>(deallocate);
    table[COPY_VALUE] = reinterpret_cast<void *>(copy_value);
    table[FREE_VALUE] = reinterpret_cast<void *>(free_value);
    table[CREATE_STRING] = reinterpret_cast<void *>(create_string);
    table[CREATE_ARRAY] = reinterpret_cast<void *>(create_array);
    table[FIND_BUILTIN] = reinterpret_cast<void *>(look_up_builtin);
    if (void *initialise = load_export("extension.dll", "YYExtensionInitialise")) {
        reinterpret_cast<void (*)(void *const *, size_t)>(initialise)(table, sizeof table);
    }
}
