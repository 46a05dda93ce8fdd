#include "windows/image.h"

#include "common/os.h"

#include <string.h>

static enum image_kind inspect(FILE *file) {
    IMAGE_DOS_HEADER start;
    IMAGE_NT_HEADERS headers;
    if (fread(&start, sizeof start, 1, file) != 1 || start.e_magic != IMAGE_DOS_SIGNATURE) {
        return IMAGE_OTHER;
    }
    if (fseek(file, start.e_lfanew, SEEK_SET) != 0 || fread(&headers, sizeof headers, 1, file) != 1) {
        return IMAGE_CUT_SHORT;
    }
    if (headers.FileHeader.Machine != IMAGE_FILE_MACHINE_AMD64) {
        return headers.FileHeader.Machine == IMAGE_FILE_MACHINE_I386 ? IMAGE_32_BIT : IMAGE_OTHER;
    }
    int64_t size = _fseeki64(file, 0, SEEK_END) == 0 ? _ftelli64(file) : 0;
    long sections =
        start.e_lfanew + FIELD_OFFSET(IMAGE_NT_HEADERS, OptionalHeader) + headers.FileHeader.SizeOfOptionalHeader;
    (void)fseek(file, sections, SEEK_SET);
    for (int i = 0; i < headers.FileHeader.NumberOfSections; i++) {
        IMAGE_SECTION_HEADER section;
        if (fread(&section, sizeof section, 1, file) != 1 ||
            (int64_t)section.PointerToRawData + section.SizeOfRawData > size) {
            return IMAGE_CUT_SHORT;
        }
    }
    return IMAGE_64_BIT;
}

enum image_kind image_kind(const char *file) {
    FILE *opened = os_open(file, "rb");
    if (!opened) {
        return IMAGE_OTHER;
    }
    enum image_kind kind = inspect(opened);
    (void)fclose(opened);
    return kind;
}

static void *at(HMODULE module, ULONGLONG offset) {
    return (char *)module + offset;
}

const IMAGE_NT_HEADERS *image_headers(HMODULE module) {
    return at(module, ((const IMAGE_DOS_HEADER *)module)->e_lfanew);
}

static const void *directory(HMODULE module, int number) {
    DWORD offset = image_headers(module)->OptionalHeader.DataDirectory[number].VirtualAddress;
    return offset ? at(module, offset) : NULL;
}

// A packer may leave the names out.
static void visit_table(HMODULE module, DWORD names, DWORD slots, import_visitor visit, void *context) {
    const IMAGE_THUNK_DATA *name = at(module, names);
    for (void **slot = at(module, slots); *slot; slot++, name++) {
        bool named = names && !IMAGE_SNAP_BY_ORDINAL(name->u1.Ordinal);
        visit(named ? (const char *)((IMAGE_IMPORT_BY_NAME *)at(module, name->u1.AddressOfData))->Name : "", slot,
              context);
    }
}

void image_visit_imports(HMODULE module, import_visitor visit, void *context) {
    const IMAGE_IMPORT_DESCRIPTOR *library = directory(module, IMAGE_DIRECTORY_ENTRY_IMPORT);
    for (; library && library->Name && library->FirstThunk; library++) {
        visit_table(module, library->OriginalFirstThunk, library->FirstThunk, visit, context);
    }
}

struct replacement {
    const char *name;
    void *new, *old;
};

static void replace(const char *name, void **slot, void *context) {
    struct replacement *replacement = context;
    if (strcmp(name, replacement->name) == 0) {
        replacement->old = *slot;
        image_write(slot, replacement->new);
    }
}

void *image_replace_import(HMODULE module, const char *name, void *replacement) {
    struct replacement wanted = {name, replacement, NULL};
    image_visit_imports(module, replace, &wanted);
    const IMAGE_DELAYLOAD_DESCRIPTOR *library = directory(module, IMAGE_DIRECTORY_ENTRY_DELAY_IMPORT);
    for (; library && library->DllNameRVA; library++) {
        visit_table(module, library->ImportNameTableRVA, library->ImportAddressTableRVA, replace, &wanted);
    }
    return wanted.old;
}

void image_write(void **slot, void *value) {
    // A packer may have put code on the same page.
    DWORD protection = 0;
    if (VirtualProtect(slot, sizeof *slot, PAGE_EXECUTE_READWRITE, &protection)) {
        *slot = value;
        VirtualProtect(slot, sizeof *slot, protection, &protection);
    }
}

bool image_loader_is_locked(void) {
    enum { PEB_IN_TEB = 0x60, LOADER_LOCK_IN_PEB = 0x110 };
    const char *process = *(char **)((char *)NtCurrentTeb() + PEB_IN_TEB);
    const CRITICAL_SECTION *lock = *(CRITICAL_SECTION **)(process + LOADER_LOCK_IN_PEB);
    return (uintptr_t)lock->OwningThread == GetCurrentThreadId();
}
