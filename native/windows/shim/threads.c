#include "windows/shim/threads.h"

#include "shim/system.h"
#include "windows/image.h"
#include "windows/shim/interpose.h"
#include "windows/shim/unwinding.h"

#include <errno.h>
#include <stdlib.h>
#include <winternl.h>

struct record {
    struct thread thread;
    bool attached_by_us;
};

struct thread_start {
    unsigned (*function)(void *);
    void *argument;
};

// What a thread has for a record once its own is gone.
static struct record ended = {.thread.barred = 1};
static DWORD attached_slot, record_slot, main_thread;

static int *(*errno_of_jvm)(void);
static uintptr_t (*real_begin_thread)(void *, unsigned, unsigned (*)(void *), void *, unsigned, unsigned *);
static HANDLE(WINAPI *real_create_thread)(HANDLE, void *, SIZE_T, void *, void *, DWORD, void *, DWORD *);
static void(NTAPI *real_exit_thread)(LONG status);

// Not through TlsGetValue, which would clear the last error.
static void **slots(void) {
    return NtCurrentTeb()->TlsSlots;
}

static struct record *own_record(void) {
    if (!slots()[record_slot]) {
        struct record *record = calloc(1, sizeof *record);
        slots()[record_slot] = record ? record : &ended;
    }
    return slots()[record_slot];
}

struct thread *system_own_thread(void) {
    return &own_record()->thread;
}

struct thread *system_attached_thread(void) {
    return slots()[attached_slot];
}

void system_set_attached_thread(struct thread *thread) {
    slots()[attached_slot] = thread;
}

void system_describe_thread(struct thread *thread) {
    ULONG_PTR bottom = 0;
    ULONG_PTR top = 0;
    GetCurrentThreadStackLimits(&bottom, &top);
    thread->stack_low = bottom + JAVA_STACK_BYTES;
    thread->stack_high = top;
    thread->errno_at = errno_of_jvm ? errno_of_jvm() : &errno;
}

// A fiber's stack is not the thread's. And under the loader's lock, the thread may be one that the JVM is starting.
bool system_may_attach(void) {
    return (system_is_main_thread() || !IsThreadAFiber()) && !image_loader_is_locked();
}

// Windows commits a stack page by page, and the compiler touches those of a large frame in turn.
__attribute__((noinline)) void system_ready_stack(void) {
    enum { READY_BYTES = 64 << 10 };
    char below[READY_BYTES];
    __asm__ volatile("" : : "r"(below) : "memory");
}

void system_note_attached(void) {
    own_record()->attached_by_us = true;
}

bool system_is_main_thread(void) {
    return GetCurrentThreadId() == main_thread;
}

void threads_exit(LONG status) {
    struct record *record = slots()[record_slot];
    if (record && record->thread.guard && !record->thread.in_java) {
        unwinding_end_thread(&record->thread, status);
    }
    if (record && record->attached_by_us) {
        threads_detach();
    }
    slots()[attached_slot] = NULL;
    slots()[record_slot] = &ended;
    if (record != &ended) {
        free(record);
    }
    real_exit_thread(status);
    abort();
}

static HANDLE WINAPI on_create_thread(HANDLE process, void *security, SIZE_T stack_bytes, void *start, void *argument,
                                      DWORD flags, void *attributes, DWORD *id) {
    // Without this flag the size is only how much to commit.
    bool limited = (flags & STACK_SIZE_PARAM_IS_A_RESERVATION) && process == GetCurrentProcess();
    return real_create_thread(process, security, limited ? threads_roomier(stack_bytes) : stack_bytes, start, argument,
                              flags, attributes, id);
}

bool threads_prepare(void) {
    main_thread = GetCurrentThreadId();
    attached_slot = TlsAlloc();
    record_slot = TlsAlloc();
    bridge.thread_slot = (int64_t)(offsetof(TEB, TlsSlots) + attached_slot * sizeof(void *));
    interpose(L"ntdll.dll", "RtlExitUserThread", (void *)threads_exit, (void *)&real_exit_thread);
    interpose(L"kernelbase.dll", "CreateRemoteThreadEx", (void *)on_create_thread, (void *)&real_create_thread);
    return attached_slot < TLS_MINIMUM_AVAILABLE && record_slot < TLS_MINIMUM_AVAILABLE;
}

static unsigned start_in_java(void *allocated) {
    adopt_java_thread();
    struct thread_start start = *(struct thread_start *)allocated;
    free(allocated);
    return start.function(start.argument);
}

// The JVM's collector and its like are no Java threads, and a hook that they run into must not try to attach them.
static uintptr_t begin_in_java(void *security, unsigned stack_bytes, unsigned (*function)(void *), void *argument,
                               unsigned flags, unsigned *id) {
    struct thread_start *start = malloc(sizeof *start);
    if (!start) {
        return 0;
    }
    *start = (struct thread_start){function, argument};
    uintptr_t thread = real_begin_thread(security, stack_bytes, start_in_java, start, flags, id);
    if (!thread) {
        free(start);
    }
    return thread;
}

void threads_follow_jvm(HMODULE jvm) {
    errno_of_jvm = (void *)GetProcAddress(GetModuleHandleW(L"ucrtbase.dll"), "_errno");
    real_begin_thread = image_replace_import(jvm, "_beginthreadex", (void *)begin_in_java);
    adopt_java_thread();
}
