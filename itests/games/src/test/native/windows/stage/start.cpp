// The start that Microsoft's C runtime would give the game, its loop, and a packer's stub.
#include "stage.h"

extern "C" {
char **_get_initial_narrow_environment();
int _fltused;
extern const void *const type_info_table[1] asm("??_7type_info@@6B@") = {};
extern IMAGE_DOS_HEADER __ImageBase;
// How far the start has come.
__declspec(dllexport) int progress;
}

void operator delete(void * /*object*/) noexcept {}

namespace {

const DWORD FRAME_MILLIS = 25;

char line[256];
HANDLE line_ready, line_taken;
volatile bool input_ended;

DWORD WINAPI read_lines(void * /*unused*/) {
    DWORD count = 0;
    for (size_t at = 0; ReadFile(GetStdHandle(STD_INPUT_HANDLE), &line[at], 1, &count, nullptr) && count == 1;) {
        if (line[at++] == '\n') {
            line[at - 1] = '\0';
            at = 0;
            SignalObjectAndWait(line_ready, line_taken, INFINITE, FALSE);
        }
    }
    input_ended = true;
    return 0;
}

void answer_line() {
    char answer[1000] = "done";
    char *rest = line + strlen(line);
    if (char *space = strstr(line, " ")) {
        *space = '\0';
        rest = space + 1;
    }
    int first = strtol(rest, &rest, 0);
    Request request{line, first, static_cast<int>(strtol(rest, &rest, 0)), answer};
    if (!request.is("ready") && !serve_picture(request) && !serve_window(request) && !serve_faults(request) &&
        !serve_rival(request)) {
        sprintf(answer, "unknown");
    }
    DWORD count = strlen(answer);
    answer[count] = '\n';
    WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), answer, count + 1, &count, nullptr);
    SetEvent(line_taken);
}

DWORD WINAPI draw_for_ever(void * /*unused*/) {
    for (;;) {
        opaque(draw_frame)();
        Sleep(FRAME_MILLIS);
    }
}

bool has_option(const char *option) {
    return strstr(GetCommandLineA(), option) != nullptr;
}

// What a game and its libraries may do in static constructors, before any mod has started.
void construct() {
    if (has_option("--fatal-handler")) {
        add_fatal_handler();
    }
    if (has_option("--rival")) {
        open_window();
        open_picture();
        start_rival(has_option("--rival-code"));
    }
    progress = 1;
}

} // namespace

GAME_FUNCTION int secret() {
    return 0x5ec2e7;
}

extern "C" void start() {
    construct();
    _get_initial_narrow_environment();
    progress = 2;
    GetFileVersionInfoSizeA("kernel32.dll", nullptr);
    bool draws = !has_option("--blind");
    if (draws && window == nullptr) {
        open_window();
        open_picture();
    }
    line_ready = CreateEventA(nullptr, FALSE, FALSE, nullptr);
    line_taken = CreateEventA(nullptr, FALSE, FALSE, nullptr);
    CreateThread(nullptr, 0, read_lines, nullptr, 0, nullptr);
    bool draws_here = !has_option("--render-thread");
    if (!draws_here) {
        CreateThread(nullptr, 0, draw_for_ever, nullptr, 0, nullptr);
    }
    while (!input_ended) {
        pump_messages();
        if (window != nullptr && draws_here) {
            opaque(draw_frame)();
        }
        if (WaitForSingleObject(line_ready, FRAME_MILLIS) == WAIT_OBJECT_0) {
            answer_line();
        }
    }
    ExitProcess(0);
}

// Like a real one it calls the system before and after it has decrypted the first section, by import and by name.
extern "C" __attribute__((section(".bind"))) void unpack() {
    auto *image = reinterpret_cast<BYTE *>(&__ImageBase);
    const IMAGE_SECTION_HEADER *text =
        IMAGE_FIRST_SECTION(reinterpret_cast<IMAGE_NT_HEADERS *>(image + __ImageBase.e_lfanew));
    auto protect =
        reinterpret_cast<decltype(&VirtualProtect)>(GetProcAddress(GetModuleHandleA("kernel32.dll"), "VirtualProtect"));
    DWORD protection = 0;
    protect(image + text->VirtualAddress, text->Misc.VirtualSize, PAGE_READWRITE, &protection);
    for (DWORD i = 0; i < text->Misc.VirtualSize; i++) {
        image[text->VirtualAddress + i] ^= 0x5aU;
    }
    protect(image + text->VirtualAddress, text->Misc.VirtualSize, protection, &protection);
    start();
}
