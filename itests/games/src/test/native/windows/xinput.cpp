// Stands in for XInput, since no pad can be plugged into a test. The game sets what the pad holds.
#include <windows.h>

// The header declares it as one to import.
#define XInputGetState XInputGetStateOfSystem
#include <xinput.h>
#undef XInputGetState

extern "C" {
__declspec(dllexport) XINPUT_STATE pad_state;
}

extern "C" __declspec(dllexport) DWORD WINAPI XInputGetState(DWORD pad, XINPUT_STATE *state) {
    *state = pad_state;
    return pad == 0 ? ERROR_SUCCESS : ERROR_DEVICE_NOT_CONNECTED;
}
