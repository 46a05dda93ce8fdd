// The game's start and end.
#include "common/launch.h"
#include "common/log.h"
#include "common/os.h"
#include "shim/jvm.h"
#include "shim/session.h"
#include "windows/image.h"
#include "windows/shim/interpose.h"
#include "windows/shim/threads.h"
#include "windows/text.h"

#include <stdlib.h>
#include <string.h>

extern IMAGE_DOS_HEADER __ImageBase;

static void (*real_exit)(int status), (*real_universal_exit)(int status);
static void(NTAPI *real_exit_process)(LONG status);
static BOOL(WINAPI *real_terminate)(HANDLE process, UINT status);

// Mods stop here, before the game's exit handlers and destructors take away what they use.
static void on_exit_called(int status) {
    session_end(!image_loader_is_locked());
    real_exit(status);
}

static void on_universal_exit(int status) {
    session_end(!image_loader_is_locked());
    real_universal_exit(status);
}

// By now the game's destructors may have run, so it is too late for mods. Settings are still saved.
static void NTAPI on_exit_process(LONG status) {
    session_end(false);
    real_exit_process(status);
}

static BOOL WINAPI on_terminate(HANDLE process, UINT status) {
    if (GetProcessId(process) == GetCurrentProcessId()) {
        session_end(false);
    }
    return real_terminate(process, status);
}

// Each C runtime that is loaded has a copy of the environment.
static void erase_variable(const wchar_t *name) {
    static const wchar_t *const runtimes[] = {L"ucrtbase.dll", L"msvcrt.dll"};
    for (size_t i = 0; i < sizeof runtimes / sizeof *runtimes; i++) {
        HMODULE runtime = GetModuleHandleW(runtimes[i]);
        int (*put)(const char *) = runtime ? (void *)GetProcAddress(runtime, "_putenv") : NULL;
        if (put) {
            put(path_of("%s=", path_from_wide(name).text).text);
        }
    }
    SetEnvironmentVariableW(name, NULL);
}

static void erase_launch(void) {
    struct wide prefix = wide_of(LAUNCH_PREFIX);
    wchar_t *all = GetEnvironmentStringsW();
    for (wchar_t *entry = all, *next = NULL; entry && *entry; entry = next) {
        next = entry + wcslen(entry) + 1;
        if (wcsncmp(entry, prefix.text, wcslen(prefix.text)) == 0) {
            entry[wcscspn(entry, L"=")] = L'\0';
            erase_variable(entry);
        }
    }
    FreeEnvironmentStringsW(all);
}

// A lock shows that the run is going on, to Windows and to the Linux side of Wine, where process IDs differ.
static void lock_run(const char *runs, const char *name) {
    path_make_folders(runs);
    HANDLE file = CreateFileW(wide_path(path_of("%s/%s.alive", runs, name).text).text, GENERIC_READ | GENERIC_WRITE,
                              FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);
    LockFileEx(file, 0, 0, 1, 0, &(OVERLAPPED){0});
}

// A hook's moved call and a held-back exception both return where the shadow stack does not expect it.
static bool has_shadow_stack(void) {
    enum { SHADOW_STACK_POLICY = 15, ENABLED = 1 };
    DWORD policy = 0;
    return GetProcessMitigationPolicy(GetCurrentProcess(), (PROCESS_MITIGATION_POLICY)SHADOW_STACK_POLICY, &policy,
                                      sizeof policy) &&
           (policy & ENABLED);
}

// It goes by spaces and quotes alone, as engines do that read the command line themselves.
static char *const *arguments_of_game(void) {
    char *line = utf8_copy(GetCommandLineW());
    char *end = line;
    bool quoted = false;
    for (const char *letter = line; *letter; letter++) {
        quoted ^= *letter == '"';
        if (*letter != '"') {
            *end++ = (char)(!quoted && strchr(" \t", *letter) ? '\n' : *letter);
        }
    }
    *end = '\0';
    struct strings words = strings_split(line, "\n");
    free(line);
    static char *const none[] = {NULL};
    return words.items ? words.items + 1 : none;
}

// The proxy calls this once, on the thread that is to be held.
EXPORTED void hotgraft_enter(bool unpacked) {
    static struct claim claim;
    const char *name = os_variable(LAUNCH_RUN);
    claim.executable = os_executable();
    claim.install = path_parent(path_parent(path_real(path_of_module((HMODULE)&__ImageBase).text).text).text);
    claim.arguments = arguments_of_game();
    claim.run_name = name ? path_of("%s", name) : path_of("windows%lu", GetCurrentProcessId());
    struct path runs = session_prepare(&claim);
    erase_launch();
    if (!runs.text[0]) {
        return;
    }
    if (has_shadow_stack()) {
        log_unmodded("it has hardware-enforced stack protection. Switch that off for it in Windows Security, under "
                     "Exploit protection.");
        return;
    }
    if (!threads_prepare()) {
        log_unmodded("Hotgraft was loaded too late to keep track of its threads. Use version.dll or `hotgraft run`.");
        return;
    }
    if (unpacked) {
        log_info("The game has unpacked itself.");
    }
    lock_run(runs.text, claim.run_name.text);
    bridge.unpacked = unpacked;
    real_exit = image_replace_import(GetModuleHandleW(NULL), "exit", (void *)on_exit_called);
    interpose(L"ucrtbase.dll", "exit", (void *)on_universal_exit, (void *)&real_universal_exit);
    interpose(L"ntdll.dll", "RtlExitUserProcess", (void *)on_exit_process, (void *)&real_exit_process);
    interpose(L"kernelbase.dll", "TerminateProcess", (void *)on_terminate, (void *)&real_terminate);
    session_begin();
}
