#include "standin.h"

#include <atomic>
#include <thread>

namespace {

std::function<void()> swap_buffers;
Commands commands;

} // namespace

extern "C" {
int frames_drawn;
std::atomic<int> logic_ticks;
}

GAME_FUNCTION void draw_frame() {
    swap_buffers();
    frames_drawn++;
}

GAME_FUNCTION void think() {
    logic_ticks++;
}

// Makes this a game whose logic has a thread of its own.
static std::string start_logic(std::istream &) {
    std::thread([] {
        for (;;) {
            think();
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
    }).detach();
    return "started";
}

GAME_FUNCTION int play() {
    return serve(commands, draw_frame);
}

int main(int count, char **arguments) {
    commands = function_commands();
    commands.merge(probe_commands());
    commands["frames"] = [](std::istream &) { return std::to_string(frames_drawn); };
    commands["logic"] = start_logic;
    swap_buffers = open_display(count > 1 ? arguments[1] : USUAL_ROUTE);
    return play();
}
