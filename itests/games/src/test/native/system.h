// What the stand-ins need of Linux or Windows.
#pragma once

#include <cstdint>
#include <string>

#ifdef _WIN32
#define USUAL_ROUTE "wgl"
#else
#define USUAL_ROUTE "dlsym"
#endif

enum class Input { NOTHING, LINE, ENDED };

// Waits this long for a line of the standard input.
Input read_line(std::string &line, int millis);

void *load_plugin();
void unload_plugin(void *plugin);

// In the executable, if the plug-in is null.
void *find_symbol(void *plugin, const char *name);

// Waits for the work, which may end its thread.
void run_on_thread(void (*work)());
[[noreturn]] void exit_thread();

// As far as Hotgraft can keep the count right.
int exceptions_in_flight();

// Every error code that the system keeps for a thread.
void set_error();
bool is_error_set();

// Such as "r-xp".
std::string permissions_at(const void *address);

const uintptr_t GRAIN = 64U << 10U;
void reserve_grain(uintptr_t address);
void release_grain(uintptr_t address);
