// Executables and DLLs, on disk and in memory.
#pragma once

#include <stdbool.h>
#include <windows.h>

enum image_kind {
    IMAGE_OTHER, // a script, or unreadable
    IMAGE_64_BIT,
    IMAGE_32_BIT,
    IMAGE_CUT_SHORT,
};

enum image_kind image_kind(const char *file);

const IMAGE_NT_HEADERS *image_headers(HMODULE module);

// Called for a pointer through which a module calls another. The name is empty if the import has only a number.
typedef void (*import_visitor)(const char *name, void **slot, void *context);

// Those that were bound as it loaded.
void image_visit_imports(HMODULE module, import_visitor visit, void *context);

// Sends a module's calls of an import elsewhere, even if it is bound only at its first call. Returns where they went.
void *image_replace_import(HMODULE module, const char *name, void *replacement);

// Writes a pointer, wherever that is.
void image_write(void **slot, void *value);

// Whether this thread is in a DllMain or a TLS callback, where no other thread can start or load a library.
bool image_loader_is_locked(void);
