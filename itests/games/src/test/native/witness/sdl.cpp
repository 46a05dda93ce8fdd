#include "witness.h"

#include <SDL2/SDL.h>

namespace {

std::string word_for(const SDL_Event &event) {
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return std::string(event.type == SDL_KEYDOWN ? " down:" : " up:") + SDL_GetKeyName(event.key.keysym.sym);
    case SDL_TEXTINPUT:
        return std::string(" text:") + event.text.text;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return (event.type == SDL_MOUSEBUTTONDOWN ? " press:" : " release:") + std::to_string(event.button.button);
    case SDL_MOUSEWHEEL:
        return event.wheel.y > 0 ? " press:4" : " press:5";
    case SDL_MOUSEMOTION:
        return " motion";
    case SDL_CONTROLLERBUTTONDOWN:
        return std::string(" pad:") +
               SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(event.cbutton.button));
    default:
        return "";
    }
}

class Sdl final : public Platform {
public:
    explicit Sdl(bool peeps) : peeps(peeps) {
        SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER);
        window =
            SDL_CreateWindow("witness", 0, 0, WINDOW_WIDTH, WINDOW_HEIGHT, SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE);
        keys = SDL_GetKeyboardState(nullptr);
    }

    void new_context(bool core) override {
        SDL_GL_DeleteContext(SDL_GL_GetCurrentContext());
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 4);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                            core ? SDL_GL_CONTEXT_PROFILE_CORE : SDL_GL_CONTEXT_PROFILE_COMPATIBILITY);
        SDL_GL_CreateContext(window);
    }

    void swap() override { SDL_GL_SwapWindow(window); }

    void read_events(std::string &seen) override {
        SDL_Event event;
        if (peeps) {
            SDL_PumpEvents();
        }
        while (peeps ? SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0
                     : SDL_PollEvent(&event) != 0) {
            seen += word_for(event);
        }
    }

    Commands commands() override {
        return {{"held", [this](std::istream &) { return held(); }},
                {"pad", [this](std::istream &words) { return work_pad(words); }},
                {"grab",
                 [](std::istream &words) {
                     SDL_SetRelativeMouseMode(next<std::string>(words) == "on" ? SDL_TRUE : SDL_FALSE);
                     return "ok";
                 }},
                {"resize", [this](std::istream &words) {
                     const int width = next<int>(words);
                     SDL_SetWindowSize(window, width, next<int>(words));
                     return "ok";
                 }}};
    }

private:
    std::string held() {
        std::string names;
        for (int code = 0; code < SDL_NUM_SCANCODES; code++) {
            names += keys[code] ? std::string(" ") + SDL_GetScancodeName(static_cast<SDL_Scancode>(code)) : "";
        }
        if (pad && SDL_GameControllerGetButton(pad, SDL_CONTROLLER_BUTTON_X)) {
            names += " pad:x";
        }
        return names;
    }

    // Takes the name of a button or an axis of a virtual pad, and its value.
    std::string work_pad(std::istream &words) {
        if (!pad) {
            pad = SDL_GameControllerOpen(SDL_JoystickAttachVirtual(
                SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
        }
        SDL_Joystick *joystick = SDL_GameControllerGetJoystick(pad);
        const auto name = next<std::string>(words);
        const auto value = next<Sint16>(words);
        const int button = SDL_GameControllerGetButtonFromString(name.c_str());
        const int failed =
            button >= 0
                ? SDL_JoystickSetVirtualButton(joystick, button, value)
                : SDL_JoystickSetVirtualAxis(joystick, SDL_GameControllerGetAxisFromString(name.c_str()), value);
        return failed ? SDL_GetError() : "ok";
    }

    bool peeps;
    SDL_Window *window = nullptr;
    const Uint8 *keys = nullptr;
    SDL_GameController *pad = nullptr;
};

} // namespace

std::unique_ptr<Platform> open_sdl(bool peeps) {
    return std::make_unique<Sdl>(peeps);
}
