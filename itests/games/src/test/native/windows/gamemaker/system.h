// All that the runner needs of Windows, so that few files include its headers.
#pragma once

#include <stddef.h>
#include <stdint.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

// Ends the game on a misuse that would corrupt a real runner.
[[noreturn]] void die(const char *format, ...) PRINTF_LIKE(1);
[[noreturn]] void leave();
void print_line(const char *text);
bool has_option(const char *option);

void start_system();
extern "C" void require_game_thread();

char *reserve_pages(size_t size);
void commit_pages(char *start, size_t size);

double now_millis();
void sleep_millis(int millis);

// The line stays the same until it is finished. Null if none comes in time.
char *await_request(int millis);
void finish_request();
bool has_input_ended();

// Returns how many bytes it has read, or -1 if the game sees no such file.
int read_file_start(const char *path, void *bytes, int size);
void *load_export(const char *library, const char *name);

const int WINDOW_WIDTH = 960, WINDOW_HEIGHT = 600;

struct Point {
    int x, y;
};

void open_window();
void close_window();
bool is_window_open();
void pump_messages();
void set_minimised(bool minimised);
Point mouse_position();
void replace_swap_chain();
void *swap_chain();
void present();
