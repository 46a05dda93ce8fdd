#include "linux/jvm_environment.h"

#include "linux/java_environment.h"

#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char **game_environment;
static char *game_locale;

void jvm_environment_enter(void) {
    game_locale = strdup(setlocale(LC_ALL, NULL));
    struct strings environment = java_environment();
    // The JVM would take SIGUSR2 to suspend threads with. The two highest signals are taken by NIO and Valgrind.
    strings_add(&environment, "_JAVA_SR_SIGNUM=%d", SIGRTMAX - 3);
    // One store swaps it all, which is safe beside threads that libraries have already started.
    game_environment = environ;
    environ = environment.items;
}

void jvm_environment_leave(void) {
    environ = game_environment;
    (void)setlocale(LC_ALL, game_locale);
    free(game_locale);
}
