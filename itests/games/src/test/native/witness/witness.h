// A stand-in game that bears witness: to each event that reaches it, and to any harm done to its OpenGL state.
#pragma once

#include "../standin.h"

#include <memory>

constexpr int WINDOW_WIDTH = 1200;
constexpr int WINDOW_HEIGHT = 680;

// A window system, as a game uses it.
class Platform {
public:
    virtual ~Platform() = default;
    // Destroys the current context first, so that the new one may get its address.
    virtual void new_context(bool core) = 0;
    virtual void swap() = 0;
    // Appends a word such as "down:w" or "press:1" for each event.
    virtual void read_events(std::string &seen) = 0;
    virtual Commands commands() = 0;
};

std::unique_ptr<Platform> open_x11();
std::unique_ptr<Platform> open_sdl(bool peeps);

// Hooks glXSwapBuffers as another overlay would.
void hook_as_rival();
int swaps_seen_by_rival();

// A picture that never changes, and optionally a state that no overlay would expect.
class Scene {
public:
    explicit Scene(bool core);
    // Returns what the swap has changed, or "".
    std::string draw(Platform &platform, bool odd);

private:
    void set_odd_state() const;

    bool core;
    unsigned texture = 0;
    unsigned framebuffer = 0;
    unsigned buffer = 0;
    unsigned sampler = 0;
    unsigned vertex_array = 0;
    unsigned program = 0;
};
