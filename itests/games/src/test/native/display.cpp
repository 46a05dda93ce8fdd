#include "standin.h"

#include <EGL/egl.h>
#include <GL/glx.h>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <dlfcn.h>

#define FROM(library, name) reinterpret_cast<decltype(&(name))>(dlsym(library, #name))

namespace {

const int WINDOW_SIZE = 16;

template <typename T> T required(T value, const char *what) {
    if (!value) {
        (void)std::fprintf(stderr, "standin: no %s\n", what);
        std::abort();
    }
    return value;
}

Window open_window(Display *display) {
    Window window = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, WINDOW_SIZE, WINDOW_SIZE, 0, 0, 0);
    XMapWindow(display, window);
    return window;
}

std::function<void()> open_glx(Display *display, bool by_proc_address) {
    void *gl = required(dlopen("libGL.so.1", RTLD_NOW), "libGL");
    XVisualInfo wanted{};
    wanted.visualid = XVisualIDFromVisual(DefaultVisual(display, DefaultScreen(display)));
    int matches = 0;
    XVisualInfo *visual = XGetVisualInfo(display, VisualIDMask, &wanted, &matches);
    Window window = open_window(display);
    GLXContext context = required(FROM(gl, glXCreateContext)(display, visual, nullptr, True), "GLX context");
    FROM(gl, glXMakeCurrent)(display, window, context);
    auto swap = FROM(gl, glXSwapBuffers);
    if (by_proc_address) {
        const auto *name = reinterpret_cast<const GLubyte *>("glXSwapBuffers");
        swap = reinterpret_cast<decltype(swap)>(FROM(gl, glXGetProcAddress)(name));
    }
    return [=] { swap(display, window); };
}

std::function<void()> open_egl(Display *native) {
    void *egl = required(dlopen("libEGL.so.1", RTLD_NOW), "libEGL");
    EGLDisplay display = FROM(egl, eglGetDisplay)(native);
    required(FROM(egl, eglInitialize)(display, nullptr, nullptr), "EGL display");
    const std::array<EGLint, 5> wanted{EGL_RED_SIZE, 8, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE};
    EGLConfig config = nullptr;
    EGLint matches = 0;
    FROM(egl, eglBindAPI)(EGL_OPENGL_API);
    FROM(egl, eglChooseConfig)(display, wanted.data(), &config, 1, &matches);
    EGLSurface surface = FROM(egl, eglCreateWindowSurface)(display, config, open_window(native), nullptr);
    EGLContext context = FROM(egl, eglCreateContext)(display, config, nullptr, nullptr);
    required(FROM(egl, eglMakeCurrent)(display, surface, surface, context), "EGL context");
    auto swap = FROM(egl, eglSwapBuffers);
    return [=] { required(swap(display, surface) == EGL_TRUE, "result from eglSwapBuffers"); };
}

} // namespace

std::function<void()> open_display(const std::string &route) {
    if (route == "none") {
        return [] {};
    }
    Display *display = required(XOpenDisplay(nullptr), "X display");
    return route == "egl" ? open_egl(display) : open_glx(display, route == "proc-address");
}
