// A game that times its own calls and frames. It answers each line of its input with one number.
#include "calls.h"

#include <GL/glx.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { FRAMES = 2000, PAINTED_FRAMES = 200, FRAME_MILLIS = 16 };

static Display *display;
static Window window;

static double now(void) {
    return read_clock(CLOCK_MONOTONIC);
}

// A pass of memchr over so many bytes, none of which is the one that it looks for.
static double nanos_a_pass(size_t bytes) {
    enum { PASSES = 20 };
    char *volatile block = malloc(bytes);
    if (!block) {
        abort();
    }
    for (size_t i = 0; i < bytes; i++) {
        block[i] = (char)(i | 1U);
    }
    double start = now();
    for (int i = 0; i < PASSES; i++) {
        if (memchr(block, 0, bytes)) {
            abort();
        }
    }
    double nanos = (now() - start) / PASSES;
    free(block);
    return nanos;
}

// The window has one buffer, so the driver's own swap is next to nothing and what is added to it shows.
static double nanos_a_swap(int frames) {
    if (!display) {
        display = XOpenDisplay(NULL);
        int attributes[] = {GLX_RGBA, None};
        XVisualInfo *visual = glXChooseVisual(display, DefaultScreen(display), attributes);
        Window root = DefaultRootWindow(display);
        XSetWindowAttributes look = {.colormap = XCreateColormap(display, root, visual->visual, AllocNone)};
        window = XCreateWindow(display, root, 0, 0, 640, 400, 0, visual->depth, InputOutput, visual->visual,
                               CWColormap | CWBorderPixel, &look);
        XMapWindow(display, window);
        glXMakeCurrent(display, window, glXCreateContext(display, visual, NULL, True));
    }
    double start = now();
    for (int i = 0; i < frames; i++) {
        glXSwapBuffers(display, window);
    }
    return (now() - start) / frames;
}

// The game draws something too, or the cost of showing any picture at all would count against each overlay.
static double nanos_a_painted_frame(void) {
    double total = 0;
    for (int i = 0; i < PAINTED_FRAMES; i++) {
        total += nanos_a_swap(1);
        glClear(GL_COLOR_BUFFER_BIT);
    }
    return total / PAINTED_FRAMES;
}

// Draws at about 60 Hz until the next line comes, and returns the longest swap.
static double play(void) {
    double longest = 0;
    struct pollfd input = {STDIN_FILENO, POLLIN, 0};
    do {
        double swap = nanos_a_swap(1);
        longest = swap > longest ? swap : longest;
    } while (poll(&input, 1, FRAME_MILLIS) == 0);
    return longest;
}

static double measure(const char *what) {
    work_function work = work_called(what);
    if (work) {
        return nanos_a_call(work);
    }
    if (strncmp(what, "memchr ", strlen("memchr ")) == 0) {
        return nanos_a_pass(strtoul(what + strlen("memchr "), NULL, 10));
    }
    if (strcmp(what, "working\n") == 0) {
        // Leaves out the time for which this thread only waits, as it does for the software rasteriser's.
        double start = read_clock(CLOCK_THREAD_CPUTIME_ID);
        nanos_a_painted_frame();
        return (read_clock(CLOCK_THREAD_CPUTIME_ID) - start) / PAINTED_FRAMES;
    }
    if (strcmp(what, "painted\n") == 0) {
        return nanos_a_painted_frame();
    }
    return strcmp(what, "frames\n") == 0 ? nanos_a_swap(FRAMES) : getpid();
}

int main(void) {
    double started = now();
    double longest_swap = 0;
    (void)setvbuf(stdin, NULL, _IONBF, 0);
    (void)setvbuf(stdout, NULL, _IOLBF, 0);
    for (char line[32]; fgets(line, sizeof line, stdin);) {
        if (strcmp(line, "play\n") == 0) {
            longest_swap = play();
        } else if (strcmp(line, "large\n") == 0) {
            nanos_a_swap(1);
            printf("%d\n", XResizeWindow(display, window, 1280, 720));
        } else if (strcmp(line, "longest\n") == 0) {
            printf("%f\n", longest_swap);
        } else {
            printf("%f\n", strcmp(line, "started\n") == 0 ? started : measure(line));
        }
    }
    return 0;
}
