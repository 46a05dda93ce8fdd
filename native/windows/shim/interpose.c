#include "windows/shim/interpose.h"

enum { MOST_INTERPOSITIONS = 15 };

void interpose(const wchar_t *library, const char *function, void *replacement, void *original) {
    static struct interposition all[MOST_INTERPOSITIONS + 1];
    static int count;
    void *found = (void *)GetProcAddress(GetModuleHandleW(library), function);
    if (found && count < MOST_INTERPOSITIONS) {
        all[count++] = (struct interposition){found, replacement, original};
    }
    bridge.interpositions = all;
}
