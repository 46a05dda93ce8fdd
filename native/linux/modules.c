// Tells Java when the game has loaded or unloaded a library, before the game can use it.
#include "linux/interpose.h"
#include "linux/threads.h"

#include <link.h>
#include <string.h>

enum { RET_INSTRUCTION = 0xc3 };

void *call_returning_via(const char *file, int mode, void *function, const void *ret_instruction);

// Java is not called from a library's constructor, where the thread holds the dynamic linker's lock.
static THREAD_LOCAL int nesting;

REAL(dlopen)
REAL(dlclose)

static int find_ret_near(struct dl_phdr_info *module, size_t size, void *address_and_result) {
    (void)size;
    const void **address = address_and_result;
    for (int i = 0; i < module->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &module->dlpi_phdr[i];
        uintptr_t start = module->dlpi_addr + segment->p_vaddr;
        if (segment->p_type == PT_LOAD && (segment->p_flags & PF_R) && (uintptr_t)*address - start < segment->p_memsz) {
            *address = memrchr((const void *)start, RET_INSTRUCTION, segment->p_memsz);
            return 1;
        }
    }
    return 0;
}

static int count_changes(struct dl_phdr_info *module, size_t size, void *changes) {
    (void)size;
    *(unsigned long long *)changes = module->dlpi_adds + module->dlpi_subs;
    return 1;
}

static unsigned long long begin_change(void) {
    unsigned long long changes = 0;
    dl_iterate_phdr(count_changes, &changes);
    nesting++;
    return changes;
}

static void end_change(unsigned long long changes_before) {
    unsigned long long changes = 0;
    dl_iterate_phdr(count_changes, &changes);
    if (--nesting == 0 && changes != changes_before && !bridge.closed) {
        threads_notify(EVENT_MODULES_CHANGED);
    }
}

EXPORTED void *dlopen(const char *file, int mode) {
    // dlopen takes RUNPATH and $ORIGIN from the module it returns to, so it must return to the caller's.
    const void *ret = __builtin_return_address(0);
    bool found = dl_iterate_phdr(find_ret_near, &ret) && ret;
    unsigned long long changes = begin_change();
    void *library = found ? call_returning_via(file, mode, (void *)real_dlopen(), ret) : real_dlopen()(file, mode);
    if (library) {
        end_change(changes);
    } else {
        nesting--; // Java's own look-ups would clear the message that dlerror is about to be asked for
    }
    return library;
}

EXPORTED int dlclose(void *library) {
    unsigned long long changes = begin_change();
    int result = real_dlclose()(library);
    end_change(changes);
    return result;
}
