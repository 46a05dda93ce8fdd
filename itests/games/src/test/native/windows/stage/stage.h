// A Direct3D 11 game with Microsoft's C++ ABI. Between frames it does what its standard input asks, and prints one
// line.
#pragma once

#include <d3d11_1.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#define GAME_FUNCTION extern "C" __declspec(dllexport) __declspec(noinline)

struct Request {
    const char *verb;
    int first, second;
    char *answer;

    bool is(const char *word) const { return strcmp(verb, word) == 0; }
};

// Each returns whether the request was one of its own.
bool serve_picture(const Request &request);
bool serve_window(const Request &request);
bool serve_faults(const Request &request);
bool serve_rival(const Request &request);

extern HWND window;
extern IDXGISwapChain *chain;

void open_window();
void pump_messages();
void open_picture();
GAME_FUNCTION void draw_frame();

// Makes every fault that it is shown the end of the game.
void add_fatal_handler();

// Another overlay, which hooks Present in the vtable or in its code.
void start_rival(bool in_code);

template <typename T> T *opaque(T *pointer) {
    T *volatile hidden = pointer;
    return hidden;
}
