// Starting a game with the shim preloaded, and the command's Java.
#include "command/run.h"
#include "common/launch.h"
#include "common/log.h"
#include "common/os.h"
#include "linux/java_environment.h"
#include "linux/launch.h"
#include "linux/program.h"
#include "linux/wine.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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
    if (!os_is_whole_library(shim.text)) {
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

int start_game(const char *install, char **game) {
    // A Windows program need not be marked as executable, nor be on the path.
    struct path file = program_kind(game[0]) == PROGRAM_FOR_WINDOWS ? path_of("%s", game[0]) : program_locate(game[0]);
    if (!path_exists(file.text)) {
        return run_report_missing(game[0]);
    }
    if (program_kind(file.text) == PROGRAM_FOR_WINDOWS) {
        return wine_start_game(install, path_real(file.text).text, game + 1);
    }
    struct path program = path_real(file.text);
    bool forbidden = run_is_forbidden(install, program.text, game + 1);
    const char *obstacle = forbidden ? NULL : arrange_shim(install, file.text);
    if (obstacle) {
        program_refuse(program.text, obstacle);
    }
    if (forbidden || obstacle) {
        launch_erase(environ, NULL);
    }
    execvp(file.text, game);
    (void)fprintf(stderr, "hotgraft run: cannot run %s: %s\n", file.text, strerror(errno));
    return EXIT_CANNOT_RUN;
}

int start_java(const char *runtime, struct strings options, const char *main_class, char **arguments) {
    struct strings command = {0};
    strings_add(&command, "%s/bin/java", runtime);
    strings_add_all(&command, options.items);
    strings_add(&command, "%s", main_class);
    strings_add_all(&command, arguments);
    execve(command.items[0], command.items, java_environment().items);
    (void)fprintf(stderr, "hotgraft: cannot run %s: %s\n", command.items[0], strerror(errno));
    return EXIT_CANNOT_RUN;
}

int main(int count, char **arguments) {
    return run_command(count, arguments);
}
