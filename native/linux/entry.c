// The game's start and end.
#include "linux/claim.h"
#include "linux/interpose.h"
#include "linux/launchers.h"
#include "shim/jvm.h"
#include "shim/session.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

typedef int (*main_function)(int count, char **arguments, char **environment);

int __libc_start_main(main_function main, int count, char **arguments, void *init, void *fini, void *loader_fini,
                      void *stack_end);

static main_function game_main;

REAL(__libc_start_main)
REAL(exit)
REAL(_exit)

static void before_exit(bool orderly) {
    jvm_abandon_if_starting("it gave up");
    launchers_report_if_no_game();
    session_end(orderly);
}

// By now the game's destructors have run, so it is too late for mods.
static void at_exit(void) {
    before_exit(false);
}

// Runs after the game's static constructors, so that mods may call it.
static int held_main(int count, char **arguments, char **environment) {
    session_begin();
    errno = 0;
    int status = game_main(count, arguments, environment);
    before_exit(true);
    return status;
}

EXPORTED int __libc_start_main(main_function main, int count, char **arguments, void *init, void *fini,
                               void *loader_fini, void *stack_end) {
    static struct claim claim;
    game_main = main;
    if (claim_game(&claim, arguments)) {
        session_prepare(&claim);
        claim_erase_launch();
    }
    (void)atexit(at_exit); // for the C library's own calls of exit, which do not come through the one below
    return real___libc_start_main()(held_main, count, arguments, init, fini, loader_fini, stack_end);
}

// Mods stop here, before the game's exit handlers and destructors take away what they use.
EXPORTED void exit(int status) {
    before_exit(true);
    real_exit()(status);
    abort();
}

// May be called from a signal handler, so no mod code runs. Settings are still saved.
EXPORTED void _exit(int status) {
    before_exit(false);
    real__exit()(status);
    abort();
}

EXPORTED void _Exit(int status) {
    _exit(status);
}
