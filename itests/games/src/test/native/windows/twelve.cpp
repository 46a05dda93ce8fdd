// A Direct3D 12 game that only presents. SDL's renderer wants a newer Direct3D 12 than Wine 8 has.
#include "../standin.h"

#include <d3d12.h>
#include <dxgi1_4.h>

int main() {
    const int side = 64;
    HWND window =
        CreateWindowA("STATIC", "", WS_POPUP | WS_VISIBLE, 0, 0, side, side, nullptr, nullptr, nullptr, nullptr);
    const D3D12_COMMAND_QUEUE_DESC direct{};
    DXGI_SWAP_CHAIN_DESC1 wanted{};
    wanted.Width = wanted.Height = side;
    wanted.Format = DXGI_FORMAT_B8G8R8A8_UNORM;
    wanted.SampleDesc.Count = 1;
    wanted.BufferUsage = DXGI_USAGE_RENDER_TARGET_OUTPUT;
    wanted.BufferCount = 2;
    wanted.SwapEffect = DXGI_SWAP_EFFECT_FLIP_DISCARD;
    ID3D12Device *device = nullptr;
    ID3D12CommandQueue *queue = nullptr;
    IDXGIFactory2 *factory = nullptr;
    IDXGISwapChain1 *chain = nullptr;
    if (FAILED(D3D12CreateDevice(nullptr, D3D_FEATURE_LEVEL_11_0, IID_PPV_ARGS(&device))) ||
        FAILED(device->CreateCommandQueue(&direct, IID_PPV_ARGS(&queue))) ||
        FAILED(CreateDXGIFactory1(IID_PPV_ARGS(&factory))) ||
        FAILED(factory->CreateSwapChainForHwnd(queue, window, &wanted, nullptr, nullptr, &chain))) {
        return 1;
    }
    return serve({{"ready", [](std::istream &) { return "ready"; }}}, [=] { chain->Present(0, 0); });
}
