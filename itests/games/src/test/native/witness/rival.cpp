// Another overlay, of the kind that writes a jump over the start of the swap function.
#include "witness.h"

#include <GL/glx.h>
#include <array>
#include <cstdint>
#include <cstring>
#include <dlfcn.h>
#include <sys/mman.h>

namespace {

using Entry = std::array<unsigned char, 5>;
using Swap = void (*)(Display *, GLXDrawable);

constexpr unsigned char JUMP = 0xe9;
constexpr std::uintptr_t PAGE = 4096;

unsigned char *function;
Entry found;
int swaps;

Entry exchange_entry(const Entry &next) {
    Entry before{};
    auto *page = function - reinterpret_cast<std::uintptr_t>(function) % PAGE;
    mprotect(page, 2 * PAGE, PROT_READ | PROT_WRITE | PROT_EXEC);
    std::memcpy(before.data(), function, before.size());
    std::memcpy(function, next.data(), next.size());
    mprotect(page, 2 * PAGE, PROT_READ | PROT_EXEC);
    return before;
}

void on_swap(Display *display, GLXDrawable drawable) {
    swaps++;
    if (found[0] == JUMP) {
        std::int32_t distance = 0;
        std::memcpy(&distance, &found[1], sizeof distance);
        reinterpret_cast<Swap>(function + found.size() + distance)(display, drawable);
    } else {
        const Entry hooked = exchange_entry(found);
        reinterpret_cast<Swap>(function)(display, drawable);
        exchange_entry(hooked);
    }
}

unsigned char *page_near_function() {
    for (auto *at = function - reinterpret_cast<std::uintptr_t>(function) % PAGE;; at -= PAGE) {
        if (mmap(at, PAGE, PROT_READ | PROT_WRITE | PROT_EXEC, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE, -1,
                 0) == at) {
            return at;
        }
    }
}

} // namespace

void hook_as_rival() {
    function = static_cast<unsigned char *>(dlsym(dlopen("libGLX.so.0", RTLD_NOW), "glXSwapBuffers"));
    unsigned char *relay = page_near_function();
    const std::array<unsigned char, 6> jump_through_next{0xff, 0x25};
    const Swap handler = on_swap;
    std::memcpy(relay, jump_through_next.data(), jump_through_next.size());
    std::memcpy(relay + jump_through_next.size(), &handler, sizeof handler);
    Entry jump{JUMP};
    const auto distance = static_cast<std::int32_t>(relay - function - jump.size());
    std::memcpy(&jump[1], &distance, sizeof distance);
    found = exchange_entry(jump);
}

int swaps_seen_by_rival() {
    return swaps;
}
