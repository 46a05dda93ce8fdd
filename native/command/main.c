// The `hotgraft` command: runs a game itself, and hands everything else to Java.
#include "command/run.h"
#include "common/java_options.h"
#include "common/java_runtime.h"
#include "common/os.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int run_java(const char *install, char **arguments) {
    bool compiles = arguments[0] && strcmp(arguments[0], "build") == 0;
    struct java_search java = java_find(install, compiles ? JAVA_TO_COMPILE : JAVA_TO_RUN);
    if (!java.found.text[0]) {
        (void)fprintf(stderr,
                      "hotgraft: this needs %s %d or later, and none was found.%s Install one or set JAVA_HOME.\n",
                      compiles ? "JDK" : "Java", OLDEST_JAVA, java.passed_over.text);
        return EXIT_FAILURE;
    }
    struct strings options = {0};
    java_options_add(&options, path_of("%s/lib/command", install).text, java.found.text);
    strings_add(&options, "-Dhotgraft.install=%s", install);
    strings_add(&options, "-Dhotgraft.homes=%s", os_homes().text);
    return start_java(java.found.text, options, "dev/hotgraft/cli/Hotgraft", arguments);
}

int run_command(int count, char **arguments) {
    struct path install = path_parent(path_parent(os_executable().text).text);
    if (count > 1 && strcmp(arguments[1], "run") == 0) {
        return run_game(install.text, count - 1, arguments + 1);
    }
    return run_java(install.text, arguments + 1);
}
