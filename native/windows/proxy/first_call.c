#include "windows/proxy/first_call.h"

#include "windows/image.h"
#include "windows/proxy/proxy.h"

#include <stdatomic.h>
#include <stdint.h>
#include <string.h>

enum { MOST_THUNKS = 16384 };

// mov r11, target; jmp [rip + distance], which leads to first_call_detour.
struct __attribute__((packed)) thunk {
    uint16_t move;
    void *target;
    uint16_t jump;
    int32_t distance;
};

// Never freed, since another tool may have kept a thunk's address.
static struct {
    void (*detour)(void);
    struct thunk thunks[MOST_THUNKS];
} * code;

static atomic_size_t thunk_count;
static HMODULE game;
// The section that unpacks the others, or NULL.
static const IMAGE_SECTION_HEADER *unpacker;
static atomic_bool over, handed_out;
// Another thread of a running game may come through one thunk while the rest are still being written.
static atomic_bool all_written;

void first_call_detour(void);

static bool holds(const IMAGE_SECTION_HEADER *section, uintptr_t offset) {
    return offset - section->VirtualAddress < section->Misc.VirtualSize;
}

// A linker puts the entry point in the first section of code. A packer adds a section of its own for it.
static const IMAGE_SECTION_HEADER *find_unpacker(void) {
    const IMAGE_NT_HEADERS *headers = image_headers(game);
    const IMAGE_SECTION_HEADER *section = IMAGE_FIRST_SECTION(headers);
    bool code_before = false;
    for (int i = 0; i < headers->FileHeader.NumberOfSections; i++, section++) {
        if (holds(section, headers->OptionalHeader.AddressOfEntryPoint)) {
            return code_before ? section : NULL;
        }
        // Microsoft's incremental linker begins with an empty one.
        code_before |= (section->Characteristics & IMAGE_SCN_MEM_EXECUTE) &&
                       memcmp(section->Name, ".textbss", IMAGE_SIZEOF_SHORT_NAME) != 0;
    }
    return NULL;
}

// An import may be a variable, which must stay what it is.
static void *thunk_for(void *target) {
    const DWORD executable = PAGE_EXECUTE | PAGE_EXECUTE_READ | PAGE_EXECUTE_READWRITE | PAGE_EXECUTE_WRITECOPY;
    MEMORY_BASIC_INFORMATION memory;
    if (!VirtualQuery(target, &memory, sizeof memory) || !(memory.Protect & executable)) {
        return target;
    }
    size_t number = thunk_count++;
    if (number >= MOST_THUNKS) {
        return target;
    }
    struct thunk *thunk = &code->thunks[number];
    *thunk = (struct thunk){0xbb49, target, 0x25ff, (int32_t)((char *)&code->detour - (char *)(thunk + 1))};
    return thunk;
}

// Some packers fill in the game's imports themselves.
static FARPROC WINAPI find_and_watch(HMODULE module, const char *name) {
    FARPROC found = GetProcAddress(module, name);
    if (over || !found) {
        return found;
    }
    handed_out = true;
    return (FARPROC)thunk_for((void *)found);
}

// Microsoft's C runtime calls one of these between the game's static constructors and its main function.
static bool comes_just_before_main(const char *name) {
    return strcmp(name, "_get_initial_narrow_environment") == 0 || strcmp(name, "_get_initial_wide_environment") == 0 ||
           strcmp(name, "_get_narrow_winmain_command_line") == 0 || strcmp(name, "_get_wide_winmain_command_line") == 0;
}

static void watch_before_main(const char *name, void **slot, void *unused) {
    (void)unused;
    if (comes_just_before_main(name)) {
        image_write(slot, thunk_for(*slot));
    }
}

static void watch_any(const char *name, void **slot, void *unused) {
    (void)name, (void)unused;
    image_write(slot, thunk_for(unpacker && *slot == (void *)GetProcAddress ? (void *)find_and_watch : *slot));
}

void first_call_watch(bool before_game) {
    game = GetModuleHandleW(NULL);
    unpacker = find_unpacker();
    code = VirtualAlloc(NULL, sizeof *code, MEM_COMMIT | MEM_RESERVE, PAGE_EXECUTE_READWRITE);
    if (!code) {
        return;
    }
    code->detour = first_call_detour;
    if (before_game && !unpacker) {
        image_visit_imports(game, watch_before_main, NULL);
    }
    if (thunk_count == 0) {
        image_visit_imports(game, watch_any, NULL);
    }
    all_written = true;
}

static void unwatch(const char *name, void **slot, void *unused) {
    (void)name, (void)unused;
    uintptr_t offset = (uintptr_t)*slot - (uintptr_t)code->thunks;
    if (offset < sizeof code->thunks && offset % sizeof(struct thunk) == 0) {
        void *target = ((struct thunk *)*slot)->target;
        image_write(slot, target == (void *)find_and_watch ? (void *)GetProcAddress : target);
    }
}

static void unwatch_whole_image(void) {
    char *end = (char *)game + image_headers(game)->OptionalHeader.SizeOfImage;
    MEMORY_BASIC_INFORMATION pages;
    for (char *at = (char *)game; at < end && VirtualQuery(at, &pages, sizeof pages); at += pages.RegionSize) {
        bool readable = pages.State == MEM_COMMIT && !(pages.Protect & (PAGE_NOACCESS | PAGE_EXECUTE | PAGE_GUARD));
        for (size_t word = 0; readable && word < pages.RegionSize / sizeof(void *); word++) {
            unwatch("", (void **)at + word, NULL);
        }
    }
}

void first_call_force(void) {
    if (atomic_exchange(&over, true)) {
        return;
    }
    if (code) {
        DWORD protection = 0;
        image_visit_imports(game, unwatch, NULL);
        if (handed_out) {
            unwatch_whole_image();
        }
        VirtualProtect(code, sizeof *code, PAGE_EXECUTE_READ, &protection);
    }
    proxy_enter_game(unpacker);
}

void *first_call_arrived(void *target, uintptr_t caller) {
    uintptr_t offset = caller - (uintptr_t)game;
    bool from_game = offset < image_headers(game)->OptionalHeader.SizeOfImage && !(unpacker && holds(unpacker, offset));
    if (from_game && all_written && !over && !image_loader_is_locked()) {
        DWORD error = GetLastError();
        first_call_force();
        SetLastError(error);
    }
    return target;
}
