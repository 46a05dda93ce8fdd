// Another overlay, which counts the presents that it sees.
#include "stage.h"

namespace {

using Present = HRESULT (*)(IDXGISwapChain *, UINT, UINT);

const int JUMP_BYTES = 5;
const BYTE JUMP = 0xe9;

Present next_present;
int presents;

HRESULT rival_present(IDXGISwapChain *presented, UINT interval, UINT flags) {
    presents++;
    return next_present(presented, interval, flags);
}

void overwrite(void *place, const void *bytes, size_t count) {
    DWORD protection = 0;
    VirtualProtect(place, count, PAGE_EXECUTE_READWRITE, &protection);
    memcpy(place, bytes, count);
    VirtualProtect(place, count, protection, &protection);
}

// Of the few instructions that a prologue has.
size_t length_at(const BYTE *code) {
    if ((code[0] & 0xf8U) == 0x50 || code[0] == 0x41) {
        return code[0] == 0x41 ? 2 : 1;
    }
    if (code[0] != 0x48 || (code[1] != 0x83 && code[1] != 0x81 && code[1] != 0x8d)) {
        ExitProcess(4);
    }
    return code[1] == 0x83 ? 4 : code[1] == 0x81 ? 7 : 8;
}

void put_far_jump(BYTE *code, const void *target) {
    const BYTE through_next_word[] = {0xff, 0x25, 0, 0, 0, 0};
    memcpy(code, through_next_word, sizeof through_next_word);
    memcpy(code + sizeof through_next_word, &target, sizeof target);
}

void hook_code(BYTE *function) {
    BYTE *relay = nullptr;
    for (BYTE *place = function; relay == nullptr; place -= 0x10000) {
        relay = static_cast<BYTE *>(VirtualAlloc(place, 64, MEM_COMMIT | MEM_RESERVE, PAGE_EXECUTE_READWRITE));
    }
    put_far_jump(relay, reinterpret_cast<void *>(rival_present));
    int distance = 0;
    if (function[0] == JUMP) {
        memcpy(&distance, function + 1, sizeof distance);
        next_present = reinterpret_cast<Present>(function + JUMP_BYTES + distance);
    } else {
        size_t moved = 0;
        while (moved < JUMP_BYTES) {
            moved += length_at(function + moved);
        }
        memcpy(relay + 16, function, moved);
        put_far_jump(relay + 16 + moved, function + moved);
        next_present = reinterpret_cast<Present>(relay + 16);
    }
    BYTE jump[JUMP_BYTES] = {JUMP};
    distance = static_cast<int>(relay - function - JUMP_BYTES);
    memcpy(jump + 1, &distance, sizeof distance);
    overwrite(function, jump, sizeof jump);
}

} // namespace

void start_rival(bool in_code) {
    Present *slot = *reinterpret_cast<Present **>(chain) + 8;
    if (in_code) {
        hook_code(reinterpret_cast<BYTE *>(*slot));
    } else {
        Present own = rival_present;
        next_present = *slot;
        overwrite(slot, &own, sizeof own);
    }
}

bool serve_rival(const Request &request) {
    if (request.is("rival")) {
        start_rival(request.first != 0);
    } else if (request.is("rival-presents")) {
        int before = presents;
        draw_frame();
        sprintf(request.answer, "%d", presents - before);
    } else {
        return false;
    }
    return true;
}
