#include "linux/wine.h"

#include "command/run.h"
#include "common/home.h"
#include "common/launch.h"
#include "common/os.h"
#include "linux/launch.h"
#include "linux/program.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// Wine may take many seconds to start, and `hotgraft ctl` is to wait meanwhile. The lock stays with this process.
static void promise_control(const char *home, const char *name) {
    path_make_folders(path_of("%s/run", home).text);
    // Wine cannot keep the user's group out of the folder with the game's secret.
    chmod(path_of("%s/run", home).text, S_IRWXU);
    int alive = open(path_of("%s/run/%s.alive", home, name).text, O_RDWR | O_CREAT, 0666);
    (void)fcntl(alive, F_SETLKW, &(struct flock){.l_type = F_RDLCK});
    close(open(path_of("%s/run/%s.control", home, name).text, O_WRONLY | O_CREAT, 0666));
}

// A game's default home is on the Linux side, where the Linux command looks for it.
static void settle_home(const char *executable) {
    struct path home = home_of(executable);
    struct path name = path_of("wine%d", getpid());
    if (!path_exists(home.text)) {
        home_introduce(home.text);
    }
    path_make_folders(home.text);
    setenv(LAUNCH_HOME, home.text, 1);
    setenv(LAUNCH_RUN, name.text, 1);
    if (getenv(LAUNCH_CONTROL)) {
        promise_control(home.text, name.text);
    }
}

int wine_start_game(const char *install, const char *executable, char **arguments) {
    struct strings command = {0};
    struct path windows = path_of("%s/windows/hotgraft/bin/hotgraft.exe", install);
    strings_add(&command, "%s", getenv("WINE") ? getenv("WINE") : "wine");
    if (path_exists(windows.text)) {
        settle_home(executable);
        strings_add_all(&command, (char *[]){windows.text, "run", "--", NULL});
    } else {
        program_refuse(executable, "cannot be entered, because Hotgraft's windows folder is missing. Unpack it again.");
        launch_erase(environ, NULL);
    }
    strings_add(&command, "%s", executable);
    strings_add_all(&command, arguments);
    execvp(command.items[0], command.items);
    (void)fprintf(
        stderr,
        "hotgraft run: %s is a Windows program, and %s cannot be run (%s). Install Wine, or set WINE to its path.\n",
        path_name(executable), command.items[0], strerror(errno));
    return EXIT_CANNOT_RUN;
}
