#include "standin.h"

#include <iostream>
#include <poll.h>
#include <sstream>
#include <unistd.h>

namespace {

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

int serve(const Commands &commands, const std::function<void()> &frame) {
    const int frame_millis = 5;
    for (;;) {
        frame();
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
