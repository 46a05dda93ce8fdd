#include "windows/command/inject.h"

#include "common/launch.h"
#include "common/os.h"
#include "windows/image.h"
#include "windows/text.h"

#include <string.h>

enum { MOST_PROCESSES = 1024 };

static DWORD followed[MOST_PROCESSES];
static size_t followed_count;

// kernel32.dll is at the same address in every process.
bool inject(HANDLE process, HANDLE thread, const char *library) {
    struct wide name = wide_path(library);
    void *copy = VirtualAllocEx(process, NULL, sizeof name, MEM_COMMIT | MEM_RESERVE, PAGE_READWRITE);
    void *load = (void *)GetProcAddress(GetModuleHandleW(L"kernel32.dll"), "LoadLibraryW");
    return copy && WriteProcessMemory(process, copy, &name, sizeof name, NULL) &&
           QueueUserAPC((PAPCFUNC)load, thread, (ULONG_PTR)copy);
}

static bool is_game(HANDLE process) {
    struct wide wide = {L""};
    DWORD size = PATH_BYTES;
    QueryFullProcessImageNameW(process, 0, wide.text, &size);
    struct path file = path_from_wide(wide.text);
    const char *name = os_variable(LAUNCH_PROCESS);
    GetWindowsDirectoryW(wide.text, PATH_BYTES);
    struct path system = path_of("%s/", path_from_wide(wide.text).text);
    return image_kind(file.text) == IMAGE_64_BIT &&
           (name ? _stricmp(name, path_name(file.text)) == 0
                 : _strnicmp(system.text, file.text, strlen(system.text)) != 0);
}

static void forget(DWORD process) {
    for (size_t i = 0; i < followed_count; i++) {
        if (followed[i] == process) {
            followed[i] = followed[--followed_count];
        }
    }
}

// The system's breakpoint at a debuggee's start is ours to swallow. All else is the launcher's own.
static DWORD answer_to(const DEBUG_EVENT *event) {
    const DWORD breakpoint_32_bit = 0x4000001f;
    DWORD code = event->u.Exception.ExceptionRecord.ExceptionCode;
    return event->dwDebugEventCode != EXCEPTION_DEBUG_EVENT || code == EXCEPTION_BREAKPOINT || code == breakpoint_32_bit
               ? DBG_CONTINUE
               : DBG_EXCEPTION_NOT_HANDLED;
}

HANDLE inject_descendant(const char *library) {
    HANDLE game = NULL;
    HANDLE first_thread = NULL;
    DEBUG_EVENT event;
    DebugSetProcessKillOnExit(false);
    do {
        if (!WaitForDebugEvent(&event, INFINITE)) {
            break;
        }
        const CREATE_PROCESS_DEBUG_INFO *created = &event.u.CreateProcessInfo;
        if (event.dwDebugEventCode == CREATE_PROCESS_DEBUG_EVENT && followed_count < MOST_PROCESSES) {
            CloseHandle(created->hFile);
            followed[followed_count++] = event.dwProcessId;
            if (is_game(created->hProcess)) {
                game = OpenProcess(PROCESS_ALL_ACCESS, false, event.dwProcessId);
                first_thread = OpenThread(THREAD_ALL_ACCESS, false, event.dwThreadId);
                // Until it is no debuggee any more, which a game might object to.
                SuspendThread(first_thread);
            }
        } else if (event.dwDebugEventCode == EXIT_PROCESS_DEBUG_EVENT) {
            forget(event.dwProcessId);
        } else if (event.dwDebugEventCode == LOAD_DLL_DEBUG_EVENT) {
            CloseHandle(event.u.LoadDll.hFile);
        }
        ContinueDebugEvent(event.dwProcessId, event.dwThreadId, answer_to(&event));
    } while (!game && followed_count > 0);
    while (followed_count > 0) {
        DebugActiveProcessStop(followed[--followed_count]);
    }
    if (game) {
        inject(game, first_thread, library);
        ResumeThread(first_thread);
    }
    return game;
}
