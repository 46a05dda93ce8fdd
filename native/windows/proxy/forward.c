// Passing a proxy's exports on to the system's DLL of the same name.
#include "windows/proxy/proxy.h"
#include "windows/text.h"

struct forward {
    void *target;
    char name[];
};

static INT_PTR missing_here(void) {
    SetLastError(ERROR_PROC_NOT_FOUND);
    return 0;
}

// The DLL is loaded at the first call, since DllMain must load nothing.
void *forward_resolve(struct forward *forward) {
    DWORD error = GetLastError();
    struct wide system = {L""};
    GetSystemDirectoryW(system.text, PATH_BYTES);
    HMODULE real = LoadLibraryW(wide_path(path_of("%s/%s", path_from_wide(system.text).text, proxy_name).text).text);
    void *target = real && real != proxy_module ? (void *)GetProcAddress(real, forward->name) : NULL;
    forward->target = target ? target : (void *)missing_here;
    SetLastError(error);
    return forward->target;
}
