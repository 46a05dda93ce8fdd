#include "witness.h"

#include <GL/glx.h>
#include <X11/XKBlib.h>
#include <array>

namespace {

class X11 final : public Platform {
public:
    X11() {
        const std::array<int, 9> wanted{
            GLX_DOUBLEBUFFER, True, GLX_RED_SIZE, 8, GLX_DEPTH_SIZE, 16, GLX_FRAMEBUFFER_SRGB_CAPABLE_ARB, True, None};
        int matches = 0;
        config = *glXChooseFBConfig(display, DefaultScreen(display), wanted.data(), &matches);
        XVisualInfo *visual = glXGetVisualFromFBConfig(display, config);
        Window root = DefaultRootWindow(display);
        XSetWindowAttributes look{};
        look.colormap = XCreateColormap(display, root, visual->visual, AllocNone);
        look.event_mask = KeyPressMask | KeyReleaseMask | ButtonPressMask | ButtonReleaseMask | PointerMotionMask |
                          StructureNotifyMask;
        window = XCreateWindow(display, root, 0, 0, WINDOW_WIDTH, WINDOW_HEIGHT, 0, visual->depth, InputOutput,
                               visual->visual, CWColormap | CWBorderPixel | CWEventMask, &look);
        XMapWindow(display, window);
    }

    void new_context(bool core) override {
        if (GLXContext old = glXGetCurrentContext()) {
            glXMakeCurrent(display, None, nullptr);
            glXDestroyContext(display, old);
        }
        const int profile = core ? GLX_CONTEXT_CORE_PROFILE_BIT_ARB : GLX_CONTEXT_COMPATIBILITY_PROFILE_BIT_ARB;
        const std::array<int, 5> wanted{GLX_CONTEXT_MAJOR_VERSION_ARB, 4, GLX_CONTEXT_PROFILE_MASK_ARB, profile, None};
        auto create = reinterpret_cast<PFNGLXCREATECONTEXTATTRIBSARBPROC>(
            glXGetProcAddress(reinterpret_cast<const GLubyte *>("glXCreateContextAttribsARB")));
        glXMakeCurrent(display, window, create(display, config, nullptr, True, wanted.data()));
    }

    void swap() override { glXSwapBuffers(display, window); }

    void read_events(std::string &seen) override {
        while (XPending(display)) {
            XEvent event;
            XNextEvent(display, &event);
            if (event.type == KeyPress || event.type == KeyRelease) {
                seen += (event.type == KeyPress ? " down:" : " up:") + name_of(event.xkey.keycode);
            } else if (event.type == ButtonPress || event.type == ButtonRelease) {
                seen += (event.type == ButtonPress ? " press:" : " release:") + std::to_string(event.xbutton.button);
            } else if (event.type == MotionNotify) {
                seen += " motion";
            }
        }
    }

    Commands commands() override {
        return {{"held", [this](std::istream &) { return held(); }},
                {"grab", [this](std::istream &words) { return grab(next<std::string>(words) == "on"); }},
                {"resize", [this](std::istream &words) {
                     const int width = next<int>(words);
                     XResizeWindow(display, window, width, next<int>(words));
                     return "ok";
                 }}};
    }

private:
    std::string name_of(unsigned code) {
        const char *name = XKeysymToString(XkbKeycodeToKeysym(display, code, 0, 0));
        return name ? name : "?";
    }

    std::string held() {
        std::array<char, 32> bits{};
        XQueryKeymap(display, bits.data());
        std::string names;
        for (unsigned code = 0; code < 256; code++) {
            names += (bits.at(code / 8) >> (code % 8)) & 1 ? " " + name_of(code) : "";
        }
        return names;
    }

    std::string grab(bool on) {
        if (on) {
            XGrabPointer(display, window, True, 0, GrabModeAsync, GrabModeAsync, window, None, CurrentTime);
        } else {
            XUngrabPointer(display, CurrentTime);
        }
        XSync(display, False);
        return "ok";
    }

    Display *display = XOpenDisplay(nullptr);
    GLXFBConfig config = nullptr;
    Window window = None;
};

} // namespace

std::unique_ptr<Platform> open_x11() {
    return std::make_unique<X11>();
}
