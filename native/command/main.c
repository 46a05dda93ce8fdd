// The `hotgraft` command: runs a game itself, and hands everything else to Java.
#include "command/run.h"
#include "common/home.h"
#include "common/java_options.h"
#include "common/java_runtime.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int run_java(const char *install, char **arguments) {
    bool compiles = arguments[0] && strcmp(arguments[0], "build") == 0;
    struct java_search java = java_find(install, compiles ? JAVA_TO_COMPILE : JAVA_TO_RUN);
    if (!java.found.text[0]) {
        (void)fprintf(stderr,
                      "hotgraft: this needs %s %d or later, and none was found.%s Install one or set JAVA_HOME.\n",
                      compiles ? "JDK" : "Java", OLDEST_JAVA, java.passed_over.text);
        return EXIT_FAILURE;
    }
    struct strings command = {0};
    strings_add(&command, "%s/bin/java", java.found.text);
    java_options_add(&command, path_of("%s/lib/command", install).text, java.found.text);
    strings_add(&command, "-Dhotgraft.install=%s", install);
    strings_add(&command, "-Dhotgraft.homes=%s", home_root().text);
    strings_add(&command, "dev.hotgraft.cli.Hotgraft");
    for (char **argument = arguments; *argument; argument++) {
        strings_add(&command, "%s", *argument);
    }
    execve(command.items[0], command.items, java_environment().items);
    (void)fprintf(stderr, "hotgraft: cannot run %s: %s\n", command.items[0], strerror(errno));
    return EXIT_CANNOT_RUN;
}

int main(int count, char **arguments) {
    struct path install = path_parent(path_parent(path_real("/proc/self/exe").text).text);
    if (count > 1 && strcmp(arguments[1], "run") == 0) {
        return run_game(install.text, count - 1, arguments + 1);
    }
    return run_java(install.text, arguments + 1);
}
