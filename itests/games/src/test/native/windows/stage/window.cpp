// The window, and a record of the input that reaches the game.
#include "stage.h"

#include <xinput.h>

HWND window;

namespace {

const POINT CENTRE = {900, 560};

char events[900];
bool recentres, translates = true;
// How far the game believes the mouse to have gone, by re-centring and by raw input.
long turned, raw_motion;
XINPUT_STATE *pad_state;
decltype(&XInputGetState) get_pad;
XINPUT_STATE pad;

void note(const char *kind, unsigned value) {
    if (strlen(events) < sizeof events - 32) {
        sprintf(events + strlen(events), "%s%x ", kind, value);
    }
}

void read_raw(LPARAM handle) {
    RAWINPUT input{};
    UINT size = sizeof input;
    GetRawInputData(reinterpret_cast<HRAWINPUT>(handle), RID_INPUT, &input, &size, sizeof input.header);
    if (input.header.dwType == RIM_TYPEKEYBOARD && input.data.keyboard.VKey != 0xff) {
        note((input.data.keyboard.Flags & RI_KEY_BREAK) != 0 ? "raw-" : "raw+", input.data.keyboard.VKey);
    } else if (input.header.dwType == RIM_TYPEMOUSE) {
        raw_motion += input.data.mouse.lLastX != 0 ? 1 : 0;
        if (input.data.mouse.usButtonFlags != 0) {
            note("raw-button", input.data.mouse.usButtonFlags);
        }
    }
}

LRESULT CALLBACK procedure(HWND target, UINT message, WPARAM word, LPARAM detail) {
    if (message == WM_KEYDOWN && (detail & (1 << 30)) == 0) {
        note("+", word);
    } else if (message == WM_KEYUP || message == WM_CHAR) {
        note(message == WM_CHAR ? "char" : "-", word);
    } else if (message == WM_LBUTTONDOWN || message == WM_LBUTTONUP) {
        note("left", message == WM_LBUTTONDOWN ? 1 : 0);
    } else if (message == WM_INPUT) {
        read_raw(detail);
    }
    return DefWindowProcW(target, message, word, detail);
}

void register_raw(bool alone) {
    DWORD flags = alone ? RIDEV_NOLEGACY : 0;
    const RAWINPUTDEVICE devices[] = {{1, 2, flags, window}, {1, 6, flags, window}};
    RegisterRawInputDevices(devices, 2, sizeof *devices);
}

void hold_pad(WORD buttons) {
    HMODULE xinput = LoadLibraryA("xinput1_4.dll");
    pad_state = reinterpret_cast<XINPUT_STATE *>(GetProcAddress(xinput, "pad_state"));
    get_pad = reinterpret_cast<decltype(get_pad)>(GetProcAddress(xinput, "XInputGetState"));
    pad_state->Gamepad.wButtons = buttons;
    pad_state->dwPacketNumber++;
    get_pad(0, &pad);
}

} // namespace

void open_window() {
    WNDCLASSW kind{};
    kind.lpfnWndProc = procedure;
    kind.lpszClassName = L"Stage";
    RegisterClassW(&kind);
    SetProcessDPIAware();
    window =
        CreateWindowW(L"Stage", L"Stage", WS_POPUP | WS_VISIBLE, 0, 0, 960, 600, nullptr, nullptr, nullptr, nullptr);
}

void pump_messages() {
    for (MSG message; PeekMessageW(&message, nullptr, 0, 0, PM_REMOVE) != 0;) {
        if (translates) {
            TranslateMessage(&message);
        }
        DispatchMessageW(&message);
    }
    POINT pointer{};
    if (recentres && GetCursorPos(&pointer) != 0) {
        turned += pointer.x != CENTRE.x ? 1 : 0;
        SetCursorPos(CENTRE.x, CENTRE.y);
    }
    if (get_pad != nullptr) {
        get_pad(0, &pad);
    }
}

bool serve_window(const Request &request) {
    const RECT corner = {880, 540, 920, 580};
    if (request.is("events")) {
        sprintf(request.answer, "[%s]", events);
        events[0] = '\0';
    } else if (request.is("held")) {
        sprintf(request.answer, "%d %d", GetAsyncKeyState(request.first) < 0, GetKeyState(request.first) < 0);
    } else if (request.is("raw")) {
        register_raw(request.first != 0);
    } else if (request.is("clip")) {
        ClipCursor(&corner);
    } else if (request.is("recentre")) {
        recentres = true;
    } else if (request.is("turned")) {
        sprintf(request.answer, "%ld", turned + raw_motion);
    } else if (request.is("no-text")) {
        translates = false;
    } else if (request.is("pad")) {
        hold_pad(request.first);
        sprintf(request.answer, "%x", pad.Gamepad.wButtons);
    } else if (request.is("show")) {
        ShowWindow(window, request.first);
    } else if (request.is("close")) {
        DestroyWindow(window);
        window = nullptr;
    } else {
        return false;
    }
    return true;
}
