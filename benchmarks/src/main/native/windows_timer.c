// The timing game for Windows, which presents through Direct3D 11.
#include "calls.h"

#define COBJMACROS
#include <d3d11.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// DXGI refuses this interval at once, so its own present is next to nothing and what is added to it shows.
enum { FRAMES = 2000, IMPOSSIBLE_INTERVAL = 5 };

static double nanos_a_present(int frames) {
    static IDXGISwapChain *chain;
    if (!chain) {
        DXGI_SWAP_CHAIN_DESC wanted = {
            .BufferDesc.Format = DXGI_FORMAT_R8G8B8A8_UNORM,
            .SampleDesc.Count = 1,
            .BufferUsage = DXGI_USAGE_RENDER_TARGET_OUTPUT,
            .BufferCount = 1,
            .OutputWindow = CreateWindowA("STATIC", "", WS_POPUP | WS_VISIBLE, 0, 0, 640, 400, NULL, NULL, NULL, NULL),
            .Windowed = TRUE};
        if (FAILED(D3D11CreateDeviceAndSwapChain(NULL, D3D_DRIVER_TYPE_HARDWARE, NULL, 0, NULL, 0, D3D11_SDK_VERSION,
                                                 &wanted, &chain, NULL, NULL, NULL))) {
            abort();
        }
    }
    double start = read_clock(CLOCK_MONOTONIC);
    for (int i = 0; i < frames; i++) {
        IDXGISwapChain_Present(chain, IMPOSSIBLE_INTERVAL, 0);
    }
    return (read_clock(CLOCK_MONOTONIC) - start) / frames;
}

int main(void) {
    for (char line[32]; fgets(line, sizeof line, stdin);) {
        work_function work = work_called(line);
        printf("%f\n", work ? nanos_a_call(work) : nanos_a_present(strcmp(line, "frames\n") == 0 ? FRAMES : 1));
        (void)fflush(stdout);
    }
    return 0;
}
