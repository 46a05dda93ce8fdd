#include "command/run.h"

#include "common/launch.h"
#include "common/log.h"
#include "common/program.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char USAGE[] =
    "Usage: hotgraft run [--home DIR] [--control] [--process NAME] [--exec COMMAND]... -- GAME [ARG]...\n"
    "Runs a game with mods, and exits with the game's status.\n"
    "  --home DIR       The folder of mods, settings and logs. By default each game has its own.\n"
    "  --control        Lets `hotgraft ctl` reach the game.\n"
    "  --process NAME   The file name of the game's executable, when GAME only launches it.\n"
    "  --exec COMMAND   Runs a shell command once the mods have started, before the game does.\n";

static void set_home(const char *home) {
    // A wrapper may change folder before it starts the game.
    setenv(LAUNCH_HOME, home[0] == '/' ? home : path_of("%s/%s", path_real(".").text, home).text, 1);
}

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
            set_home(optarg);
            break;
        case 'c':
            setenv(LAUNCH_CONTROL, "1", 1);
            break;
        case 'p':
            setenv(LAUNCH_PROCESS, path_name(optarg), 1);
            break;
        case 'e':
            setenv(path_of(LAUNCH_EXEC "%d", commands++).text, optarg, 1);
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

// A temporary folder that only this user can write. Empty if there is none to be had.
static struct path private_folder(void) {
    const char *session = getenv("XDG_RUNTIME_DIR");
    bool usable = session && access(session, W_OK) == 0 && !strpbrk(session, " :");
    struct path folder = path_of("%s/hotgraft-%u", usable ? session : "/tmp", getuid());
    struct stat status;
    (void)mkdir(folder.text, S_IRWXU);
    bool ours = lstat(folder.text, &status) == 0 && status.st_uid == getuid() && status.st_mode == (S_IFDIR | S_IRWXU);
    return ours ? folder : (struct path){""};
}

// LD_PRELOAD splits at spaces and colons and cannot quote them, so such a path goes by a link.
static struct path preloadable(struct path shim) {
    if (!strpbrk(shim.text, " :")) {
        return shim;
    }
    struct path folder = private_folder();
    struct path link = path_of("%s/%016" PRIx64 ".so", folder.text, fingerprint(0, shim.text, strlen(shim.text)));
    return folder.text[0] && (symlink(shim.text, link.text) == 0 || errno == EEXIST) ? link : (struct path){""};
}

static bool issue_ticket(void) {
    struct path folder = private_folder();
    struct path ticket = path_of("%s/ticket-XXXXXX", folder.text);
    int file = folder.text[0] ? mkstemp(ticket.text) : -1;
    if (file < 0) {
        return false;
    }
    close(file);
    setenv(LAUNCH_TICKET, ticket.text, 1);
    setenv(LAUNCH_WRAPPER, path_of("%d", getpid()).text, 1);
    return true;
}

static bool preload(const char *shim) {
    const char *others = getenv("LD_PRELOAD");
    char *list = NULL;
    if (asprintf(&list, "%s%s%s", shim, others ? ":" : "", others ? others : "") < 0) {
        return false;
    }
    setenv("LD_PRELOAD", list, 1);
    free(list);
    return true;
}

// Arranges for the shim to be loaded. Returns why it cannot be, or NULL.
static const char *arrange_shim(const char *install, const char *file) {
    enum program_kind kind = program_kind(file);
    bool direct = kind != PROGRAM_OTHER && (!getenv(LAUNCH_PROCESS) || launch_wants(file));
    if (direct && program_obstacle(kind)) {
        return program_obstacle(kind);
    }
    struct path shim = path_of("%s/lib/libhotgraft.so", install);
    enum program_kind shim_kind = program_kind(shim.text);
    if (shim_kind == PROGRAM_OTHER || shim_kind == PROGRAM_CUT_SHORT) {
        return "cannot be entered, because lib/libhotgraft.so is missing or damaged. Unpack Hotgraft again.";
    }
    shim = preloadable(shim);
    if (!shim.text[0] || !(direct || issue_ticket()) || !preload(shim.text)) {
        return "cannot be entered, because Hotgraft has no temporary folder. Set XDG_RUNTIME_DIR to a folder of yours.";
    }
    if (direct) {
        setenv(LAUNCH_DIRECT, path_of("%d", getpid()).text, 1);
    }
    return NULL;
}

int run_game(const char *install, int count, char **arguments) {
    int status = apply_options(count, arguments);
    if (status >= 0) {
        return status;
    }
    char **game = arguments + optind;
    struct path file = program_locate(game[0]);
    if (!path_exists(file.text)) {
        (void)fprintf(stderr, "hotgraft run: there is no program \"%s\". Give the path of the game.\n", game[0]);
        return EXIT_NOT_FOUND;
    }
    const char *obstacle = arrange_shim(install, file.text);
    if (obstacle) {
        program_refuse(path_real(file.text).text, obstacle);
        launch_erase(environ, NULL);
    }
    execvp(file.text, game);
    (void)fprintf(stderr, "hotgraft run: cannot run %s: %s\n", file.text, strerror(errno));
    return EXIT_CANNOT_RUN;
}
