#include "standin.h"

namespace {

std::function<void()> swap_buffers;
Commands commands;

} // namespace

extern "C" {
int frames_drawn;
}

GAME_FUNCTION void draw_frame() {
    swap_buffers();
    frames_drawn++;
}

GAME_FUNCTION int play() {
    return serve(commands, draw_frame);
}

int main(int count, char **arguments) {
    commands = function_commands();
    commands.merge(probe_commands());
    commands["frames"] = [](std::istream &) { return std::to_string(frames_drawn); };
    swap_buffers = open_display(count > 1 ? arguments[1] : "dlsym");
    return play();
}
