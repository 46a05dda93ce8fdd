#include "standin.h"

#include <iostream>
#include <sstream>

int serve(const Commands &commands, const std::function<void()> &frame) {
    const int frame_millis = 5;
    for (;;) {
        frame();
        std::string line;
        Input input = read_line(line, frame_millis);
        if (input == Input::ENDED) {
            return 0;
        }
        if (input == Input::LINE) {
            std::istringstream words(line);
            std::cout << commands.at(next<std::string>(words))(words) << std::endl;
        }
    }
}
