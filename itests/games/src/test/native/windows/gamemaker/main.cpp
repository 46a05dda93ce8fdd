// The runner's start and its loop.
#include "builtins.h"
#include "functions.h"
#include "game.h"

namespace {

// A request that has come before its time.
const char *waiting;

void serve_requests_until(double deadline) {
    do {
        double left = deadline - now_millis();
        if (waiting == nullptr) {
            waiting = await_request(left > 0 ? static_cast<int>(left) + 1 : 0);
        }
        if (waiting != nullptr && serve_request(waiting)) {
            waiting = nullptr;
            finish_request();
        } else if (waiting != nullptr) {
            sleep_millis(1);
        }
    } while (is_window_open() && now_millis() < deadline);
}

} // namespace

extern "C" void start() {
    start_system();
    globals = new_struct();
    register_builtins();
    load_functions();
    if (TRAITS.has_extension) {
        load_extension();
    }
    open_window();
    while (is_window_open()) {
        double began = now_millis();
        run_frame();
        serve_requests_until(began + 1000 / frames_per_second);
        pump_messages();
        if (has_input_ended()) {
            close_window();
        }
    }
    leave();
}
