#include "witness.h"

#include <X11/Xlib.h>
#include <cstdlib>
#include <iostream>
#include <unistd.h>
#include <utility>

// As in a game that has a Dear ImGui of its own, and exports it.
namespace ImGui {
void NewFrame() {
    std::abort();
}
} // namespace ImGui

namespace {

// Asks the server, since a grab by another client fails while the game has one.
std::string is_pointer_grabbed(std::istream &) {
    Display *other = XOpenDisplay(nullptr);
    int result =
        XGrabPointer(other, DefaultRootWindow(other), False, 0, GrabModeAsync, GrabModeAsync, None, None, CurrentTime);
    XCloseDisplay(other);
    return result == AlreadyGrabbed ? "yes" : "no";
}

} // namespace

// The arguments are "x11", "sdl" or "sdl-peep", and then perhaps "core".
int main(int count, char **arguments) {
    const std::string route = count > 1 ? arguments[1] : "x11";
    const bool core = count > 2;
    auto platform = route == "x11" ? open_x11() : open_sdl(route == "sdl-peep");
    platform->new_context(core);
    Scene scene(core);
    std::string seen;
    std::string harm;
    bool odd = false;
    int frames = 0;

    Commands commands = platform->commands();
    commands["events"] = [&](std::istream &) { return std::exchange(seen, ""); };
    commands["harm"] = [&](std::istream &) { return harm.empty() ? "none" : harm; };
    commands["grabbed"] = is_pointer_grabbed;
    commands["rival"] = [&](std::istream &) {
        hook_as_rival();
        frames = 0;
        return "ok";
    };
    commands["wait"] = [](std::istream &) {
        std::cout << "waiting" << std::endl;
        char newline = 0;
        return read(STDIN_FILENO, &newline, 1) == 1 ? "ok" : "ended";
    };
    commands["missed"] = [&](std::istream &) { return std::to_string(frames - swaps_seen_by_rival()); };
    commands["odd"] = [&](std::istream &) {
        odd = true;
        return "ok";
    };
    commands["context"] = [&](std::istream &words) {
        const bool next_core = next<std::string>(words) == "core";
        platform->new_context(next_core);
        scene = Scene(next_core);
        return "ok";
    };
    return serve(commands, [&] {
        platform->read_events(seen);
        const std::string changed = scene.draw(*platform, odd);
        harm = harm.empty() ? changed : harm;
        frames++;
    });
}
