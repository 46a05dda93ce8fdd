// What the command and the shim both need of the operating system. All text is UTF-8.
#pragma once

#include "common/strings.h"

#ifdef _WIN32
#define LIST_SEPARATOR ";"
#define JVM_LIBRARY "bin/server/jvm.dll"
#define CACHE_EXTENSION ".jsa"
#else
#define LIST_SEPARATOR ":"
#define JVM_LIBRARY "lib/server/libjvm.so"
#define CACHE_EXTENSION ".aot"
#endif

// The clock of Java's System.nanoTime.
int64_t monotonic_nanos(void);

struct path path_real(const char *path);
bool path_exists(const char *path);

// An absolute path for one that was typed, and need not exist.
struct path os_path_from_user(const char *path);

// A name of the same file that the JVM can take in an option.
struct path os_path_for_java(const char *path);

// Also true if it exists. Sets errno on failure.
bool os_make_folder(const char *path);
void os_remove(const char *path);

// The file is not inherited.
FILE *os_open(const char *path, const char *mode);

// The paths of what is in a folder, but for names that begin with a dot.
struct strings os_list(const char *folder);

const char *os_variable(const char *name);
void os_set_variable(const char *name, const char *value);

struct path os_executable(void);

// The folder that holds every game's default home.
struct path os_homes(void);

// The folders that installers put Java runtimes in, and the runtimes that they have told the system of.
struct strings os_java_folders(void);
struct strings os_registered_runtimes(void);

// Has the bundled runtime use a start-up cache, or record it.
void os_add_cache_options(struct strings *options, const char *cache, bool training);

// Whether this is a 64-bit library with none of its parts missing.
bool os_is_whole_library(const char *path);

// Opens the log to append to, having made it the previous one unless a game still has it open. Sets errno on failure.
int os_open_log(const char *latest, const char *previous);

// Writes to standard error. Players of Windows games never see that, so the first urgent message gets a window too.
void os_tell_player(const char *message, bool urgent);
