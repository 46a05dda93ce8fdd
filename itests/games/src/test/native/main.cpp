#include "standin.h"

#include <cstdlib>
#include <iostream>
#include <poll.h>
#include <sstream>
#include <unistd.h>

namespace {

std::function<void()> swap_buffers;
Commands commands;

// Unbuffered, so that poll sees all that is left.
bool read_line(std::string &line) {
    char letter = 0;
    while (read(STDIN_FILENO, &letter, 1) == 1) {
        if (letter == '\n') {
            return true;
        }
        line += letter;
    }
    return false;
}

} // namespace

extern "C" {
int frames_drawn;
}

GAME_FUNCTION void draw_frame() {
    swap_buffers();
    frames_drawn++;
}

GAME_FUNCTION int play() {
    const int frame_millis = 5;
    for (;;) {
        draw_frame();
        pollfd input{STDIN_FILENO, POLLIN, 0};
        std::string line;
        if (poll(&input, 1, frame_millis) > 0) {
            if (!read_line(line)) {
                return 0;
            }
            std::istringstream words(line);
            std::cout << commands.at(next<std::string>(words))(words) << std::endl;
        }
    }
}

int main(int count, char **arguments) {
    commands = function_commands();
    commands.merge(probe_commands());
    commands["frames"] = [](std::istream &) { return std::to_string(frames_drawn); };
    swap_buffers = open_display(count > 1 ? arguments[1] : "dlsym");
    return play();
}
