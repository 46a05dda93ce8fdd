#include "../standin.h"

#include <windows.h>

#include <GL/gl.h>

std::function<void()> open_display(const std::string &route) {
    if (route == "none") {
        return [] {};
    }
    const int side = 16;
    HWND window =
        CreateWindowA("STATIC", "", WS_POPUP | WS_VISIBLE, 0, 0, side, side, nullptr, nullptr, nullptr, nullptr);
    HDC surface = GetDC(window);
    PIXELFORMATDESCRIPTOR wanted{};
    wanted.nSize = sizeof wanted;
    wanted.dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL | PFD_DOUBLEBUFFER;
    wanted.cColorBits = 24;
    SetPixelFormat(surface, ChoosePixelFormat(surface, &wanted), &wanted);
    wglMakeCurrent(surface, wglCreateContext(surface));
    return [surface] { SwapBuffers(surface); };
}
