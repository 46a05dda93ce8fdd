#include "common/log.h"

#include "common/os.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { LINE_BYTES = 2 * PATH_BYTES };

static int log_file = -1;
static int64_t start_nanos;

int64_t log_start_nanos(void) {
    return start_nanos;
}

static void write_line(const char *level, const char *message) {
    long long millis = (monotonic_nanos() - start_nanos) / 1000000;
    char line[LINE_BYTES + 64];
    (void)snprintf(line, sizeof line, "%lld.%03lld %s hotgraft: %s\n", millis / 1000, millis % 1000, level, message);
    log_raw(line);
}

bool log_open(const char *home, const char *game) {
    start_nanos = monotonic_nanos();
    struct path latest = path_of("%s/logs/latest.log", home);
    if (!path_make_folders(path_parent(latest.text).text)) {
        return false;
    }
    log_file = os_open_log(latest.text, path_of("%s/logs/previous.log", home).text);
    if (log_file < 0) {
        return false;
    }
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
    (void)!write(log_file, text, (unsigned)strlen(text));
}

void log_unmodded(const char *format, ...) {
    char message[LINE_BYTES] = "The game runs without mods: ";
    size_t used = strlen(message);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message + used, sizeof message - used, format, arguments);
    va_end(arguments);
    write_line("ERROR", message);
    os_tell_player(message, true);
}
