#include "command/run.h"

#include "common/home.h"
#include "common/launch.h"
#include "common/log.h"
#include "common/os.h"
#include "common/rules.h"

#include <getopt.h>
#include <stdlib.h>

static const char USAGE[] =
    "Usage: hotgraft run [--home DIR] [--control] [--process NAME] [--exec COMMAND]... -- GAME [ARG]...\n"
    "Runs a game with mods, and exits with the game's status.\n"
    "  --home DIR       The folder of mods, settings and logs. By default each game has its own.\n"
    "  --control        Lets `hotgraft ctl` reach the game.\n"
    "  --process NAME   The file name of the game's executable, when GAME only launches it.\n"
    "  --exec COMMAND   Runs a shell command once the mods have started, before the game does.\n";

// Turns the options into launch variables. Returns an exit status, or -1 to go on.
static int apply_options(int count, char **arguments) {
    static const struct option options[] = {
        {"home", required_argument, NULL, 'H'},    {"control", no_argument, NULL, 'c'},
        {"process", required_argument, NULL, 'p'}, {"exec", required_argument, NULL, 'e'},
        {"help", no_argument, NULL, 'h'},          {0}};
    arguments[0] = "hotgraft run";
    int commands = 0;
    for (int option = 0; (option = getopt_long(count, arguments, "+h", options, NULL)) != -1;) {
        switch (option) {
        case 'H':
            // A wrapper may change folder before it starts the game.
            os_set_variable(LAUNCH_HOME, os_path_from_user(optarg).text);
            break;
        case 'c':
            os_set_variable(LAUNCH_CONTROL, "1");
            break;
        case 'p':
            os_set_variable(LAUNCH_PROCESS, path_name(os_path_from_user(optarg).text));
            break;
        case 'e':
            os_set_variable(path_of(LAUNCH_EXEC "%d", commands++).text, optarg);
            break;
        case 'h':
            (void)fputs(USAGE, stdout);
            return EXIT_SUCCESS;
        default:
            (void)fputs(USAGE, stderr);
            return EXIT_USAGE;
        }
    }
    if (optind == count) {
        (void)fprintf(stderr, "hotgraft run: name the game to run.\n%s", USAGE);
        return EXIT_USAGE;
    }
    return -1;
}

int run_game(const char *install, int count, char **arguments) {
    int status = apply_options(count, arguments);
    return status >= 0 ? status : start_game(install, arguments + optind);
}

int run_report_missing(const char *game) {
    (void)fprintf(stderr, "hotgraft run: there is no program \"%s\". Give the path of the game.\n", game);
    return EXIT_NOT_FOUND;
}

bool run_is_forbidden(const char *install, const char *program, char *const *arguments) {
    struct path refusal = rules_refusal(install, program, arguments);
    if (refusal.text[0]) {
        log_open(home_of(program).text, program);
        log_unmodded("%s", refusal.text);
    }
    return refusal.text[0];
}
