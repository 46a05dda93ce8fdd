#include "windows/proxy/proxy.h"

#include "common/launch.h"
#include "common/os.h"
#include "windows/image.h"
#include "windows/proxy/first_call.h"
#include "windows/text.h"

#include <string.h>

enum { LONGEST_WAIT_MILLIS = 1000 };

// The shim needs two of the first 64 slots for threads' data, which the game may use up before it is loaded.
static DWORD saved_slots[2];

HMODULE proxy_module;
const char proxy_name[] = PROXY_NAME;

// The `hotgraft` folder is beside this DLL or the game, unless this DLL is still inside it.
static struct path find_shim(void) {
    struct path here = path_parent(path_of_module(proxy_module).text);
    const struct path places[] = {path_of("%s/lib/hotgraft.dll", path_parent(here.text).text),
                                  path_of("%s/hotgraft/lib/hotgraft.dll", here.text),
                                  path_of("%s/hotgraft/lib/hotgraft.dll", path_parent(os_executable().text).text)};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        if (os_is_whole_library(places[i].text)) {
            return places[i];
        }
    }
    return (struct path){""};
}

// A game may have loaded several proxies, even of different versions.
static bool is_first_in_process(void) {
    CreateEventW(NULL, true, false, wide_of(path_of("Local\\hotgraft-%lu", GetCurrentProcessId()).text).text);
    return GetLastError() != ERROR_ALREADY_EXISTS;
}

void proxy_enter_game(bool unpacked) {
    const char *wanted = os_variable(LAUNCH_PROCESS);
    if ((wanted && _stricmp(wanted, path_name(os_executable().text)) != 0) || !is_first_in_process()) {
        return;
    }
    HMODULE shim = LoadLibraryW(wide_path(find_shim().text).text);
    void (*enter)(bool) = shim ? (void *)GetProcAddress(shim, "hotgraft_enter") : NULL;
    if (enter) {
        TlsFree(saved_slots[0]);
        TlsFree(saved_slots[1]);
        enter(unpacked);
    } else {
        os_tell_player(path_of("The game runs without mods: the hotgraft folder beside %s is missing or damaged. "
                               "Unpack Hotgraft again, or delete that file.",
                               path_of_module(proxy_module).text)
                           .text,
                       true);
    }
}

// A game that loads this DLL late may make no further call that could be held.
static DWORD WINAPI enter_unless_held(void *unused) {
    (void)unused;
    Sleep(LONGEST_WAIT_MILLIS);
    first_call_force();
    return 0;
}

#ifdef PROXY_IS_PLUGIN
// Loaders of .asi files call this, on the game's thread.
__declspec(dllexport) void InitializeASI(void) {
    if (!image_loader_is_locked()) {
        first_call_force();
    }
}
#endif

// It only notes how to catch the game's start. At the process's end it does nothing: the other threads are gone by
// then, with whatever locks they held.
BOOL WINAPI DllMain(HINSTANCE module, DWORD reason, void *loaded_with_game) {
    if (reason == DLL_PROCESS_ATTACH) {
        // The game's imports are about to lead here.
        GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_PIN | GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, (void *)module,
                           &proxy_module);
        saved_slots[0] = TlsAlloc();
        saved_slots[1] = TlsAlloc();
        bool before_game = loaded_with_game || GetEnvironmentVariableA(LAUNCH_INJECTED, NULL, 0);
        first_call_watch(before_game);
        if (!before_game) {
            CloseHandle(CreateThread(NULL, 0, enter_unless_held, NULL, 0, NULL));
        }
    }
    return true;
}
