// Calls each DLL that Hotgraft has a proxy for, and prints what came of it.
#define DIRECTINPUT_VERSION 0x0800
#define INITGUID

#include <cstdio>
#include <dinput.h>
#include <windows.h>

int main() {
    void *input = nullptr;
    HRESULT created =
        DirectInput8Create(GetModuleHandleA(nullptr), DIRECTINPUT_VERSION, IID_IDirectInput8A, &input, nullptr);
    (void)std::printf("%lu %lx %ld", GetFileVersionInfoSizeA("kernel32.dll", nullptr),
                      mmioStringToFOURCCA("wave", MMIO_TOUPPER), created);
    return 7;
}
