#include "linux/claim.h"

#include "common/os.h"
#include "linux/launch.h"
#include "linux/launchers.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <unistd.h>

const char *shim_file(void) {
    Dl_info info;
    return dladdr((void *)shim_file, &info) ? info.dli_fname : "";
}

void claim_erase_launch(void) {
    launch_erase(environ, shim_file());
}

// The path that this process was run by, unless that was a script's.
static const char *file_as_run(const char *executable) {
    const char *file = (const char *)getauxval(AT_EXECFN);
    return file && strcmp(path_real(file).text, executable) == 0 ? file : executable;
}

bool claim_game(struct claim *claim, char **arguments) {
    claim->executable = os_executable();
    const char *file = file_as_run(claim->executable.text);
    bool wanted = launch_wants(file);
    if (!wanted && !getenv(LAUNCH_DIRECT)) {
        launchers_pass_through(file);
        return false;
    }
    if (!wanted || !launch_take_ticket()) {
        claim_erase_launch();
        return false;
    }
    launchers_watch_game(arguments);
    claim->arguments = *arguments ? arguments + 1 : arguments;
    claim->run_name = path_of("%d", getpid());
    claim->install = path_parent(path_parent(path_real(shim_file()).text).text);
    return true;
}
