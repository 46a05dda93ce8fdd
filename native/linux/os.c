#include "common/os.h"

#include "linux/program.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

struct path path_real(const char *path) {
    struct path real;
    if (!realpath(path, real.text)) {
        real.text[0] = '\0';
    }
    return real;
}

bool path_exists(const char *path) {
    return access(path, F_OK) == 0;
}

int64_t monotonic_nanos(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

bool os_make_folder(const char *path) {
    return mkdir(path, 0777) == 0 || errno == EEXIST;
}

void os_remove(const char *path) {
    unlink(path);
}

FILE *os_open(const char *path, const char *mode) {
    return fopen(path, path_of("%se", mode).text);
}

struct strings os_list(const char *folder) {
    struct strings paths = {0};
    DIR *listing = opendir(folder);
    if (!listing) {
        return paths;
    }
    for (struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        if (entry->d_name[0] != '.') {
            strings_add(&paths, "%s/%s", folder, entry->d_name);
        }
    }
    closedir(listing);
    return paths;
}

const char *os_variable(const char *name) {
    return getenv(name);
}

void os_set_variable(const char *name, const char *value) {
    setenv(name, value, 1);
}

struct path os_path_from_user(const char *path) {
    return path[0] == '/' ? path_of("%s", path) : path_of("%s/%s", path_real(".").text, path);
}

struct path os_path_for_java(const char *path) {
    return path_of("%s", path);
}

struct path os_executable(void) {
    return path_real("/proc/self/exe");
}

static const char *user_folder(void) {
    const char *user = getenv("HOME");
    return user ? user : "";
}

struct path os_homes(void) {
    const char *data = getenv("XDG_DATA_HOME");
    return data && data[0] == '/' ? path_of("%s/hotgraft", data) : path_of("%s/.local/share/hotgraft", user_folder());
}

struct strings os_java_folders(void) {
    struct strings folders = strings_split("/usr/lib/jvm:/usr/lib64/jvm:/usr/java:/opt:/opt/java", LIST_SEPARATOR);
    strings_add(&folders, "%s/.sdkman/candidates/java", user_folder());
    strings_add(&folders, "%s/.jdks", user_folder());
    return folders;
}

struct strings os_registered_runtimes(void) {
    return (struct strings){0};
}

void os_add_cache_options(struct strings *options, const char *cache, bool training) {
    strings_add(options, "-XX:%s=%s", training ? "AOTCacheOutput" : "AOTCache", cache);
    strings_add(options, "-XX:+UnlockDiagnosticVMOptions");
    // Machine code in the cache would tie it to the processor that recorded it.
    strings_add(options, "-XX:-AOTAdapterCaching");
    // Recorded profiles set the compilers to work at once, in competition with the start.
    strings_add(options, "-XX:-AOTReplayTraining");
}

bool os_is_whole_library(const char *path) {
    enum program_kind kind = program_kind(path);
    return kind == PROGRAM_STATIC || kind == PROGRAM_64_BIT;
}

static bool is_in_use(const char *log) {
    int file = open(log, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return false;
    }
    bool locked = flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(file);
    return locked;
}

int os_open_log(const char *latest, const char *previous) {
    if (!is_in_use(latest)) {
        (void)rename(latest, previous);
    }
    int file = open(latest, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (file >= 0) {
        flock(file, LOCK_SH | LOCK_NB);
    }
    return file;
}

void os_tell_player(const char *message, bool urgent) {
    (void)urgent;
    dprintf(STDERR_FILENO, "Hotgraft: %s\n", message);
}
