// The swap chain. All state is bound once, and each frame clears whatever target is bound.
#include "stage.h"

IDXGISwapChain *chain;

namespace {

const GUID TEXTURE = {0x6f15aaf2, 0xd208, 0x4e89, {0x9a, 0xb4, 0x48, 0x95, 0x35, 0xd3, 0x4f, 0x9c}};
const D3D11_VIEWPORT VIEWPORT = {3, 5, 70, 110, 0, 1};

ID3D11Device *device;
ID3D11DeviceContext *context;
ID3D11RenderTargetView *target;
ID3D11DepthStencilState *depth;
DXGI_FORMAT format = DXGI_FORMAT_R8G8B8A8_UNORM;
bool newer_present;
int frames;

// A device holds this until it is destroyed.
struct Witness : IUnknown {
    int held = 0;
    HRESULT QueryInterface(REFIID /*id*/, void ** /*object*/) override { return E_NOINTERFACE; }
    ULONG AddRef() override { return ++held; }
    ULONG Release() override { return --held; }
};

void bind_once() {
    ID3D11Texture2D *buffer = nullptr;
    chain->GetBuffer(0, TEXTURE, reinterpret_cast<void **>(&buffer));
    device->CreateRenderTargetView(buffer, nullptr, &target);
    buffer->Release();
    context->OMSetRenderTargets(1, &target, nullptr);
    context->OMSetDepthStencilState(depth, 7);
    context->RSSetViewports(1, &VIEWPORT);
    context->IASetPrimitiveTopology(D3D11_PRIMITIVE_TOPOLOGY_LINESTRIP);
}

void unbind() {
    context->ClearState();
    target->Release();
}

// Returns whether the swap chain is gone, as it is unless somebody else holds it or a buffer of it.
bool close_picture() {
    unbind();
    depth->Release();
    bool gone = chain->Release() == 0;
    context->Flush();
    context->Release();
    device->Release();
    return gone;
}

template <typename T> bool is(T *found, const void *expected) {
    if (found != nullptr) {
        found->Release();
    }
    return found == expected;
}

bool is_state_intact() {
    ID3D11RenderTargetView *view = nullptr;
    ID3D11DepthStencilState *testing = nullptr;
    ID3D11PixelShader *shader = nullptr;
    ID3D11BlendState *blending = nullptr;
    ID3D11RasterizerState *rasterizing = nullptr;
    D3D11_PRIMITIVE_TOPOLOGY topology{};
    D3D11_VIEWPORT viewport{};
    UINT count = 1;
    UINT stencil = 0;
    context->OMGetRenderTargets(1, &view, nullptr);
    context->OMGetDepthStencilState(&testing, &stencil);
    context->PSGetShader(&shader, nullptr, nullptr);
    context->OMGetBlendState(&blending, nullptr, nullptr);
    context->RSGetState(&rasterizing);
    context->IAGetPrimitiveTopology(&topology);
    context->RSGetViewports(&count, &viewport);
    return is(view, target) && is(testing, depth) && is(shader, nullptr) && is(blending, nullptr) &&
           is(rasterizing, nullptr) && stencil == 7 && topology == D3D11_PRIMITIVE_TOPOLOGY_LINESTRIP &&
           viewport.Width == VIEWPORT.Width && viewport.TopLeftY == VIEWPORT.TopLeftY;
}

} // namespace

void open_picture() {
    DXGI_SWAP_CHAIN_DESC wanted{};
    wanted.BufferDesc.Format = format;
    wanted.SampleDesc.Count = 1;
    wanted.BufferUsage = DXGI_USAGE_RENDER_TARGET_OUTPUT;
    wanted.BufferCount = 1;
    wanted.OutputWindow = window;
    wanted.Windowed = TRUE;
    if (FAILED(D3D11CreateDeviceAndSwapChain(nullptr, D3D_DRIVER_TYPE_HARDWARE, nullptr, 0, nullptr, 0,
                                             D3D11_SDK_VERSION, &wanted, &chain, &device, nullptr, &context))) {
        ExitProcess(3);
    }
    D3D11_DEPTH_STENCIL_DESC never{};
    never.DepthEnable = TRUE;
    never.DepthFunc = D3D11_COMPARISON_NEVER;
    device->CreateDepthStencilState(&never, &depth);
    bind_once();
}

GAME_FUNCTION void draw_frame() {
    const float ground[] = {0x20 / 255.0F, 0x40 / 255.0F, 0x60 / 255.0F, 1};
    ID3D11RenderTargetView *bound = nullptr;
    context->OMGetRenderTargets(1, &bound, nullptr);
    if (bound != nullptr) {
        context->ClearRenderTargetView(bound, ground);
        bound->Release();
    }
    const DXGI_PRESENT_PARAMETERS whole{};
    newer_present ? static_cast<IDXGISwapChain1 *>(chain)->Present1(0, 0, &whole) : chain->Present(0, 0);
    frames++;
}

GAME_FUNCTION int resize(int width, int height) {
    SetWindowPos(window, nullptr, 0, 0, width, height, SWP_NOZORDER);
    unbind();
    HRESULT result = chain->ResizeBuffers(0, width, height, format, 0);
    bind_once();
    return result;
}

GAME_FUNCTION int frames_drawn() {
    return frames;
}

bool serve_picture(const Request &request) {
    if (request.is("state")) {
        sprintf(request.answer, is_state_intact() ? "intact" : "changed");
    } else if (request.is("resize")) {
        sprintf(request.answer, "%x", resize(request.first, request.second));
    } else if (request.is("format")) {
        format = static_cast<DXGI_FORMAT>(request.first);
    } else if (request.is("present1")) {
        newer_present = true;
    } else if (request.is("test-presents")) {
        for (int i = 0; i < request.first; i++) {
            chain->Present(0, DXGI_PRESENT_TEST);
        }
    } else if (request.is("replace-device") || request.is("replace-window")) {
        Witness witness;
        device->SetPrivateDataInterface(TEXTURE, &witness);
        bool gone = close_picture();
        if (request.is("replace-window")) {
            DestroyWindow(window);
            open_window();
        }
        open_picture();
        sprintf(request.answer, gone && witness.held == 0 ? "released" : "still held");
    } else {
        return false;
    }
    return true;
}
