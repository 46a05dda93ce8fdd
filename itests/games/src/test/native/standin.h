// A stand-in game. It draws frames, and between them does what its standard input asks and prints one line.
#pragma once

#include "system.h"

#include <cstdint>
#include <functional>
#include <istream>
#include <map>
#include <string>

// Kept out of the optimiser's sight, as a function in another file of a real game would be.
#define GAME_FUNCTION extern "C" __attribute__((noinline, used))

using Command = std::function<std::string(std::istream &arguments)>;
using Commands = std::map<std::string, Command>;

// Runs frames, and between them answers each line of the standard input, until that ends.
int serve(const Commands &commands, const std::function<void()> &frame);

// Returns what swaps the buffers. `route` is "dlsym", "proc-address", "egl" or "none" on Linux, and "wgl" or "none" on
// Windows.
std::function<void()> open_display(const std::string &route);

// Calls of the functions that mods hook.
Commands function_commands();

// Things that a game does to its process, which a JVM could spoil.
Commands probe_commands();

extern "C" int add(int left, int right);

template <typename T> T next(std::istream &arguments) {
    T value{};
    arguments >> value;
    return value;
}
