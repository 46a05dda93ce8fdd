// The extension's DLL. It tries the table that it is given, and raises an error if that does not work.
#include "extension.h"

#include "values.h"

extern "C" __declspec(dllexport) void YYExtensionInitialise(void *const *table, size_t size) {
    auto create = reinterpret_cast<void (*)(RValue *, const char *)>(table[CREATE_STRING]);
    auto copy = reinterpret_cast<void (*)(RValue *, const RValue *)>(table[COPY_VALUE]);
    auto free_value = reinterpret_cast<void (*)(RValue *)>(table[FREE_VALUE]);
    RValue original;
    RValue second;
    create(&original, "extension");
    copy(&second, &original);
    if (size != SLOT_COUNT * sizeof *table || second.string != original.string) {
        reinterpret_cast<void (*)(const char *, ...)>(table[RAISE_ERROR])("the runner's interface does not work");
    }
    free_value(&original);
    free_value(&second);
}
