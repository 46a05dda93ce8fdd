// Stands in for XInput, since no pad can be plugged into a test. The game sets what the pad holds.
#include <windows.h>
#include <xinput.h>

extern "C" {
__declspec(dllexport) XINPUT_STATE pad_state;
}

#pragma GCC diagnostic ignored "-Wattributes"
extern "C" __declspec(dllexport) DWORD WINAPI XInputGetState(DWORD pad, XINPUT_STATE *state) {
    *state = pad_state;
    return pad == 0 ? ERROR_SUCCESS : ERROR_DEVICE_NOT_CONNECTED;
}
