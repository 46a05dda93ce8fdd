// A game on SDL 3 and its renderer, whose name is the argument. It draws a square on a plain ground.
#include "../standin.h"

#include <array>
#include <iostream>
#include <thread>
#include <utility>

extern "C" {
struct Rectangle {
    float x, y, width, height;
};
bool SDL_Init(uint32_t parts);
void *SDL_CreateWindow(const char *title, int width, int height, uint64_t flags);
bool SDL_SetWindowPosition(void *window, int x, int y);
bool SDL_SetWindowSize(void *window, int width, int height);
bool SDL_SetWindowRelativeMouseMode(void *window, bool on);
void *SDL_CreateRenderer(void *window, const char *name);
const char *SDL_GetError();
bool SDL_PollEvent(void *event);
bool SDL_SetRenderDrawColor(void *renderer, uint8_t red, uint8_t green, uint8_t blue, uint8_t alpha);
bool SDL_RenderClear(void *renderer);
bool SDL_RenderFillRect(void *renderer, const Rectangle *rectangle);
bool SDL_RenderPresent(void *renderer);
void SDL_DestroyRenderer(void *renderer);
void SDL_DestroyWindow(void *window);
}

namespace {

const uint32_t VIDEO = 0x20;
const uint64_t BORDERLESS = 0x10;
const uint32_t KEY_DOWN = 0x300;
const uint32_t KEY_UP = 0x301;
const uint32_t BUTTON_DOWN = 0x401;
const size_t KEY_IN_EVENT = 7;

void *renderer;
std::string events;

void draw_frame() {
    alignas(8) std::array<uint32_t, 32> event{};
    while (SDL_PollEvent(event.data())) {
        if (event[0] == KEY_DOWN || event[0] == KEY_UP) {
            events += (event[0] == KEY_DOWN ? "+" : "-") + std::to_string(event[KEY_IN_EVENT]) + " ";
        }
        events += event[0] == BUTTON_DOWN ? "click " : "";
    }
    const Rectangle square{880, 520, 60, 60};
    SDL_SetRenderDrawColor(renderer, 0x20, 0x40, 0x60, 0xff);
    SDL_RenderClear(renderer);
    SDL_SetRenderDrawColor(renderer, 0xe0, 0x80, 0x20, 0xff);
    SDL_RenderFillRect(renderer, &square);
    SDL_RenderPresent(renderer);
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
}

} // namespace

int main(int /*count*/, char **arguments) {
    SDL_Init(VIDEO);
    void *window = SDL_CreateWindow("SDL", 960, 600, BORDERLESS);
    SDL_SetWindowPosition(window, 0, 0);
    renderer = SDL_CreateRenderer(window, arguments[1]);
    if (renderer == nullptr) {
        std::cerr << SDL_GetError() << '\n';
        return 1;
    }
    using In = std::istream &;
    int status = serve({{"ready", [](In) { return "ready"; }},
                        {"events", [](In) { return "[" + std::exchange(events, "") + "]"; }},
                        {"grow", [=](In) { return std::to_string(SDL_SetWindowSize(window, 1100, 700)); }},
                        {"grab", [=](In) { return std::to_string(SDL_SetWindowRelativeMouseMode(window, true)); }}},
                       draw_frame);
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    return status;
}
