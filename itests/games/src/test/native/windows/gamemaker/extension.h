// The table of functions that the runner hands to an extension.
#pragma once

enum Slot {
    RAISE_ERROR = 3,
    ALLOCATE = 4,
    FREE_MEMORY = 6,
    COPY_VALUE = 25,
    FREE_VALUE = 27,
    CREATE_STRING = 28,
    CREATE_ARRAY = 29,
    FIND_BUILTIN = 32,
    SLOT_COUNT = 100,
};
