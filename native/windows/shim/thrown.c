#include "windows/shim/thrown.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unwind.h>

static const DWORD MICROSOFT_THROW = 0xe06d7363;
static const DWORD GCC_THROW = 0x20474343;

// The parameters of Microsoft's exception. All offsets below are from its image.
enum { OBJECT = 1, THROW_INFO, IMAGE };

struct throw_info {
    uint32_t attributes;
    int32_t destructor, compatibility, types;
};

struct catchable_type {
    uint32_t properties;
    int32_t descriptor, displacement[3], size, copy_constructor;
};

// Where libstdc++ has the function that std::terminate calls, in words before the unwinder's record.
enum { TERMINATE_HANDLER = -7 };

static void *in_image(const EXCEPTION_RECORD *record, int32_t offset) {
    return offset ? (void *)(record->ExceptionInformation[IMAGE] + offset) : NULL;
}

// NULL also for a bare `throw;`, whose object an outer catch block still holds.
static const struct throw_info *info_of(const EXCEPTION_RECORD *record) {
    return record->ExceptionCode == MICROSOFT_THROW && record->NumberParameters > IMAGE
               ? (const struct throw_info *)record->ExceptionInformation[THROW_INFO]
               : NULL;
}

// A count is followed by the types that it can be caught as, the exact one first.
static const struct catchable_type *type_of(const EXCEPTION_RECORD *record) {
    return in_image(record, ((const int32_t *)in_image(record, info_of(record)->types))[1]);
}

static struct _Unwind_Exception *gcc_exception_of(const EXCEPTION_RECORD *record) {
    return record->ExceptionCode == GCC_THROW ? (struct _Unwind_Exception *)record->ExceptionInformation[0] : NULL;
}

bool thrown_is_cxx(const EXCEPTION_RECORD *record) {
    return record->ExceptionCode == MICROSOFT_THROW || record->ExceptionCode == GCC_THROW;
}

size_t thrown_size(const EXCEPTION_RECORD *record) {
    return info_of(record) ? (size_t)type_of(record)->size : 0;
}

void thrown_copy(EXCEPTION_RECORD *record, void *room) {
    if (!info_of(record)) {
        return;
    }
    void *object = (void *)record->ExceptionInformation[OBJECT];
    void (*construct)(void *, void *, int) = in_image(record, type_of(record)->copy_constructor);
    if (construct) {
        // The third argument has it construct virtual bases too.
        construct(room, object, true);
    } else {
        memcpy(room, object, thrown_size(record));
    }
    record->ExceptionInformation[OBJECT] = (ULONG_PTR)room;
}

static void destroy(const EXCEPTION_RECORD *record) {
    void (*destructor)(void *) = info_of(record) ? in_image(record, info_of(record)->destructor) : NULL;
    if (destructor) {
        destructor((void *)record->ExceptionInformation[OBJECT]);
    }
}

void thrown_destroy_source(const EXCEPTION_RECORD *record) {
    if (info_of(record) && type_of(record)->copy_constructor) {
        destroy(record);
    }
}

void thrown_aim(const EXCEPTION_RECORD *record, void *frame, void *instruction) {
    struct _Unwind_Exception *exception = gcc_exception_of(record);
    if (exception) {
        exception->private_[1] = (_Unwind_Word)frame;
        exception->private_[2] = (_Unwind_Word)instruction;
    }
}

void thrown_raise(const EXCEPTION_RECORD *record) {
    struct _Unwind_Exception *exception = gcc_exception_of(record);
    thrown_aim(record, NULL, NULL);
    RaiseException(record->ExceptionCode, exception ? 0 : EXCEPTION_NONCONTINUABLE,
                   exception ? 1 : record->NumberParameters, record->ExceptionInformation);
    if (exception) {
        ((void (**)(void))exception)[TERMINATE_HANDLER]();
    }
    abort();
}

void thrown_discard(const EXCEPTION_RECORD *record) {
    struct _Unwind_Exception *exception = gcc_exception_of(record);
    if (exception && exception->exception_cleanup) {
        exception->exception_cleanup(_URC_FOREIGN_EXCEPTION_CAUGHT, exception);
    }
    destroy(record);
}
