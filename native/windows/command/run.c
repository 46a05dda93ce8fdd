// Starting a game with Hotgraft injected.
#include "command/run.h"

#include "common/home.h"
#include "common/launch.h"
#include "common/log.h"
#include "common/os.h"
#include "windows/command/inject.h"
#include "windows/image.h"
#include "windows/text.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_COMMAND_LINE = 32767 };

static wchar_t command_line[LONGEST_COMMAND_LINE + 1];
static size_t used;

static void append(wchar_t letter, size_t times) {
    for (; times > 0; times--, used++) {
        if (used < LONGEST_COMMAND_LINE) {
            command_line[used] = letter;
        }
    }
}

// Quotes it as the C runtime unquotes. cmd.exe, which runs scripts, takes its own signs for text inside quotes.
static void append_argument(const wchar_t *text) {
    bool quoted = !*text || wcspbrk(text, L" \t\n\v\"&|<>^()");
    size_t backslashes = 0;
    append(L' ', used > 0);
    append(L'"', quoted);
    for (; *text; text++) {
        append(L'\\', *text == L'"' ? backslashes + 1 : 0);
        append(*text, 1);
        backslashes = *text == L'\\' ? backslashes + 1 : 0;
    }
    append(L'\\', quoted ? backslashes : 0);
    append(L'"', quoted);
}

static bool compose(const char *file, char **arguments) {
    append_argument(wide_path(file).text);
    for (; *arguments; arguments++) {
        wchar_t *argument = wide_copy(*arguments);
        append_argument(argument);
        free(argument);
    }
    return used <= LONGEST_COMMAND_LINE;
}

static struct path locate(const char *command) {
    struct wide found = {L""};
    if (path_exists(os_path_from_user(command).text)) {
        return path_real(command);
    }
    SearchPathW(NULL, wide_path(command).text, L".exe", PATH_BYTES, found.text, NULL);
    return path_from_wide(found.text);
}

static void refuse(const char *file, const char *obstacle) {
    log_open(home_of(file).text, file);
    log_unmodded("%s %s", path_name(file), obstacle);
}

// The game gets the console's Ctrl+C as well, and decides.
static BOOL WINAPI outlast_interrupt(DWORD event) {
    return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
}

static int status_of(HANDLE process) {
    DWORD status = EXIT_FAILURE;
    WaitForSingleObject(process, INFINITE);
    GetExitCodeProcess(process, &status);
    return (int)status;
}

static const char *obstacle_to(enum image_kind kind, bool direct, const char *install, const char *loader) {
    if (direct && kind == IMAGE_32_BIT) {
        return "is a 32-bit program, and Hotgraft needs a 64-bit one. Use the game's 64-bit build if it has one.";
    }
    return os_is_whole_library(loader) && os_is_whole_library(path_of("%s/lib/hotgraft.dll", install).text)
               ? NULL
               : "cannot be entered, because a DLL of Hotgraft's is missing or damaged. Unpack Hotgraft again.";
}

int start_game(const char *install, char **game) {
    struct path file = locate(game[0]);
    if (!file.text[0]) {
        return run_report_missing(game[0]);
    }
    const char *wanted = os_variable(LAUNCH_PROCESS);
    enum image_kind kind = image_kind(file.text);
    bool direct = kind != IMAGE_OTHER && (!wanted || _stricmp(wanted, path_name(file.text)) == 0);
    struct path loader = path_of("%s/proxy/hotgraft.asi", install);
    bool forbidden = run_is_forbidden(install, file.text, game + 1);
    const char *obstacle = forbidden ? NULL : obstacle_to(kind, direct, install, loader.text);
    // Tells the loader that it comes before the game's first instruction.
    os_set_variable(LAUNCH_INJECTED, "1");

    STARTUPINFOW startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                            .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                            .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION started;
    DWORD flags = direct || obstacle || forbidden ? CREATE_SUSPENDED : DEBUG_PROCESS;
    SetLastError(ERROR_FILENAME_EXCED_RANGE);
    if (!compose(file.text, game + 1) ||
        !CreateProcessW(NULL, command_line, NULL, NULL, true, flags, NULL, NULL, &startup, &started)) {
        (void)fprintf(stderr, "hotgraft run: cannot run %s (%s).\n", file.text, last_error_text().text);
        return EXIT_CANNOT_RUN;
    }
    SetConsoleCtrlHandler(outlast_interrupt, true);
    if (flags == DEBUG_PROCESS) {
        HANDLE found = inject_descendant(loader.text);
        if (!found) {
            refuse(file.text, wanted ? path_of("started no 64-bit program called %s. Check --process.", wanted).text
                                     : "started no 64-bit game. Name the game's executable with --process.");
        }
        int status = status_of(started.hProcess);
        return found && status == 0 ? status_of(found) : status;
    }
    if (!obstacle && !forbidden && !inject(started.hProcess, started.hThread, loader.text)) {
        obstacle = "does not let Hotgraft in. Put version.dll and the hotgraft folder beside it instead.";
    }
    if (obstacle) {
        refuse(file.text, obstacle);
    }
    ResumeThread(started.hThread);
    return status_of(started.hProcess);
}
