#include "linux/launchers.h"

#include "common/os.h"
#include "linux/claim.h"
#include "linux/interpose.h"
#include "linux/launch.h"
#include "linux/program.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Set in a shell or tool that is on the way to the game.
static bool waiting_for_game;
static pid_t wrapper;
static struct path ticket;

// Set in the game.
static pid_t game;
static char **game_arguments;

REAL(execve)
REAL(execvp)

// A program that can draw may well be what the player meant, and the wrapper may not outlive it to say so.
static void report_if_it_draws(const char *file) {
    if (path_exists(ticket.text) && (dlsym(RTLD_DEFAULT, "glXSwapBuffers") || dlsym(RTLD_DEFAULT, "eglSwapBuffers") ||
                                     dlsym(RTLD_DEFAULT, "SDL_Init"))) {
        dprintf(STDERR_FILENO, "Hotgraft: %s runs without mods. If it is the game, say so with --process %s\n",
                path_name(file), path_name(file));
    }
    (void)dlerror();
}

void launchers_pass_through(const char *file) {
    waiting_for_game = true;
    const char *wrapper_id = getenv(LAUNCH_WRAPPER);
    const char *ticket_file = getenv(LAUNCH_TICKET);
    if (wrapper_id && ticket_file) {
        wrapper = (pid_t)strtol(wrapper_id, NULL, 10);
        ticket = path_of("%s", ticket_file);
        report_if_it_draws(file);
    }
}

void launchers_watch_game(char **arguments) {
    game = getpid();
    game_arguments = arguments;
}

void launchers_report_if_no_game(void) {
    if (wrapper == getpid() && path_exists(ticket.text)) {
        wrapper = 0;
        dprintf(STDERR_FILENO, "Hotgraft: The launcher ended before any game had started with mods. If the game ran "
                               "without them, name its executable with --process.\n");
    }
}

// A wrapper may set LD_PRELOAD for the game without a thought for what was in it.
static char *const *keeping_shim(char *const *environment) {
    const char *preloads = NULL;
    bool launching = false;
    for (char *const *entry = environment; *entry; entry++) {
        preloads = preloads ? preloads : environment_value(*entry, "LD_PRELOAD");
        launching |= environment_value(*entry, LAUNCH_TICKET) != NULL;
    }
    if (!launching || (preloads && strstr(preloads, shim_file()))) {
        return environment;
    }
    struct strings mended = {0};
    strings_add(&mended, "LD_PRELOAD=%s%s%s", shim_file(), preloads ? ":" : "", preloads ? preloads : "");
    for (char *const *entry = environment; *entry; entry++) {
        if (!environment_value(*entry, "LD_PRELOAD")) {
            strings_add(&mended, "%s", *entry);
        }
    }
    return mended.items;
}

static char *const *without_launch(char *const *environment) {
    struct strings own = {0};
    for (char *const *entry = environment; *entry; entry++) {
        strings_add(&own, "%s", *entry);
    }
    if (own.items) {
        launch_erase(own.items, shim_file());
    }
    return own.items;
}

// Returns the environment to pass on. The shim cannot load into some programs, so their wrapper speaks for it.
static char *const *vet(const char *file, char *const *environment) {
    if (!waiting_for_game || !environment) {
        return environment;
    }
    const char *obstacle = launch_wants(file) ? program_obstacle(program_kind(file)) : NULL;
    if (!obstacle) {
        return keeping_shim(environment);
    }
    if (launch_take_ticket()) {
        program_refuse(path_real(file).text, obstacle);
    }
    return without_launch(environment);
}

// What was taken for the game turns out to be a launcher, such as env, if it runs one of its own arguments.
static void report_if_launching(const char *command) {
    bool launching = game == getpid();
    for (char **argument = game_arguments; game && *argument && !launching; argument++) {
        launching = argument != game_arguments && strcmp(*argument, command) == 0;
    }
    if (launching) {
        dprintf(STDERR_FILENO,
                "Hotgraft: The mods are in %s, which now starts %s without them. If that is the game, say so with "
                "--process %s\n",
                path_name(game_arguments[0]), path_name(command), path_name(command));
    }
}

EXPORTED int execve(const char *file, char *const arguments[], char *const environment[]) {
    report_if_launching(file);
    return real_execve()(file, arguments, vet(file, environment));
}

EXPORTED int execvp(const char *command, char *const arguments[]) {
    report_if_launching(command);
    if (!waiting_for_game) {
        return real_execvp()(command, arguments);
    }
    return execvpe(command, arguments, vet(program_locate(command).text, environ));
}
