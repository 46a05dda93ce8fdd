// The window and its swap chain.
#include "system.h"

#define WIN32_LEAN_AND_MEAN
#include <d3d11.h>

namespace {

const GUID TEXTURE = {0x6f15aaf2, 0xd208, 0x4e89, {0x9a, 0xb4, 0x48, 0x95, 0x35, 0xd3, 0x4f, 0x9c}};
const float GROUND[] = {0x20 / 255.0F, 0x40 / 255.0F, 0x60 / 255.0F, 1};

HWND window;
bool is_minimised;
IDXGISwapChain *chain;
ID3D11Device *device;
ID3D11DeviceContext *context;
ID3D11RenderTargetView *target;

LRESULT CALLBACK procedure(HWND receiver, UINT message, WPARAM word, LPARAM detail) {
    if (message == WM_DESTROY) {
        window = nullptr;
    }
    return DefWindowProcW(receiver, message, word, detail);
}

void open_swap_chain() {
    DXGI_SWAP_CHAIN_DESC wanted{};
    wanted.BufferDesc.Format = DXGI_FORMAT_R8G8B8A8_UNORM;
    wanted.SampleDesc.Count = 1;
    wanted.BufferUsage = DXGI_USAGE_RENDER_TARGET_OUTPUT;
    wanted.BufferCount = 1;
    wanted.OutputWindow = window;
    wanted.Windowed = TRUE;
    if (FAILED(D3D11CreateDeviceAndSwapChain(nullptr, D3D_DRIVER_TYPE_HARDWARE, nullptr, 0, nullptr, 0,
                                             D3D11_SDK_VERSION, &wanted, &chain, &device, nullptr, &context))) {
        die("no swap chain");
    }
    ID3D11Texture2D *buffer = nullptr;
    chain->GetBuffer(0, TEXTURE, reinterpret_cast<void **>(&buffer));
    device->CreateRenderTargetView(buffer, nullptr, &target);
    buffer->Release();
}

} // namespace

void open_window() {
    WNDCLASSW kind{};
    kind.lpfnWndProc = procedure;
    kind.lpszClassName = L"Game";
    RegisterClassW(&kind);
    SetProcessDPIAware();
    window = CreateWindowW(L"Game", L"Game", WS_POPUP | WS_VISIBLE, 0, 0, WINDOW_WIDTH, WINDOW_HEIGHT, nullptr, nullptr,
                           nullptr, nullptr);
    open_swap_chain();
}

void close_window() {
    DestroyWindow(window);
}

bool is_window_open() {
    return window != nullptr;
}

void pump_messages() {
    for (MSG message; PeekMessageW(&message, nullptr, 0, 0, PM_REMOVE) != 0;) {
        TranslateMessage(&message);
        DispatchMessageW(&message);
    }
}

void set_minimised(bool minimised) {
    is_minimised = minimised;
    ShowWindow(window, minimised ? SW_MINIMIZE : SW_RESTORE);
}

Point mouse_position() {
    POINT pointer{};
    GetCursorPos(&pointer);
    ScreenToClient(window, &pointer);
    return {pointer.x, pointer.y};
}

void replace_swap_chain() {
    context->ClearState();
    target->Release();
    chain->Release();
    context->Flush();
    context->Release();
    device->Release();
    open_swap_chain();
}

void *swap_chain() {
    return chain;
}

void present() {
    if (!is_minimised) {
        context->OMSetRenderTargets(1, &target, nullptr);
        context->ClearRenderTargetView(target, GROUND);
    }
    chain->Present(0, 0);
}
