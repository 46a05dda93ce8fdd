// The table of compiled GML, as the runner sees it.
#pragma once

#include "objects.h"

using Script = RValue *(Object *self, Object *other, RValue *result, int count, RValue **arguments);
using Event = void(Object *self, Object *other);

struct Function {
    const char *symbol;
    union {
        Script *script;
        Event *event;
    };
    const void *record;

    // The symbol without its gml_.
    const char *name() const;
};

const int FIRST_SCRIPT_ID = 100000;

extern List<const Function *> functions;

extern "C" {
extern const int filler_objects, filler_rooms;
// The compiled code's own start, which makes its literals and looks up its builtins.
void initialise_compiled_code();
}

void load_functions();
// Both give a place in the list, or -1.
int find_function(const char *name);
int find_script(const char *name);
void run_global_scripts();
