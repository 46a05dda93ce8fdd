#include "common/log.h"

#include "common/path.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

enum { LINE_BYTES = 2 * PATH_MAX };

static int log_file = -1;
static int64_t start_nanos;

int64_t monotonic_nanos(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

int64_t log_start_nanos(void) {
    return start_nanos;
}

static void write_line(const char *level, const char *message) {
    long long millis = (monotonic_nanos() - start_nanos) / 1000000;
    dprintf(log_file, "%lld.%03lld %s hotgraft: %s\n", millis / 1000, millis % 1000, level, message);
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

bool log_open(const char *home, const char *game) {
    start_nanos = monotonic_nanos();
    struct path latest = path_of("%s/logs/latest.log", home);
    if (!path_make_folders(path_parent(latest.text).text)) {
        return false;
    }
    if (!is_in_use(latest.text)) {
        (void)rename(latest.text, path_of("%s/logs/previous.log", home).text);
    }
    log_file = open(latest.text, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (log_file < 0) {
        return false;
    }
    flock(log_file, LOCK_SH | LOCK_NB);
    log_info("Starting %s", game);
    return true;
}

void log_info(const char *format, ...) {
    char message[LINE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    write_line("INFO", message);
}

void log_raw(const char *text) {
    dprintf(log_file, "%s", text);
}

void log_unmodded(const char *format, ...) {
    char message[LINE_BYTES] = "The game runs without mods: ";
    size_t used = strlen(message);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message + used, sizeof message - used, format, arguments);
    va_end(arguments);
    write_line("ERROR", message);
    dprintf(STDERR_FILENO, "Hotgraft: %s\n", message);
}
