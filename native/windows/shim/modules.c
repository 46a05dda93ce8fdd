#include "windows/shim/modules.h"

#include "shim/threads.h"
#include "windows/image.h"
#include "windows/shim/interpose.h"

static LONG(NTAPI *real_load)(void *search_path, void *flags, void *name, void *module);
static LONG(NTAPI *real_unload)(void *module);
static atomic_ulong changes, announced;

// The system calls this with its loader locked, where Java could wait for ever for a thread that needs the lock.
static void NTAPI count_change(ULONG reason, const void *module, void *context) {
    (void)reason, (void)module, (void)context;
    changes++;
}

static LONG announce(LONG result) {
    unsigned long seen = changes;
    if (seen != announced && !bridge.closed && !image_loader_is_locked() && threads_notify(EVENT_MODULES_CHANGED)) {
        announced = seen;
    }
    return result;
}

static LONG NTAPI on_load(void *search_path, void *flags, void *name, void *module) {
    return announce(real_load(search_path, flags, name, module));
}

static LONG NTAPI on_unload(void *module) {
    return announce(real_unload(module));
}

void modules_watch(void) {
    LONG(NTAPI * listen)
    (ULONG, void *, void *, void **) =
        (void *)GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "LdrRegisterDllNotification");
    void *cookie = NULL;
    listen(0, (void *)count_change, NULL, &cookie);
    interpose(L"ntdll.dll", "LdrLoadDll", (void *)on_load, (void *)&real_load);
    interpose(L"ntdll.dll", "LdrUnloadDll", (void *)on_unload, (void *)&real_unload);
}
