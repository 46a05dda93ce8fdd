// Everything that the shim and Java share. Bridge.java and NativeLayout.java mirror it: change them together,
// and raise BRIDGE_VERSION.
#pragma once

#define BRIDGE_VERSION 1

// Offsets for guard.S, checked below.
#define CALL_XMM(n) (16 * (n))
#define CALL_RAX 256
#define CALL_RCX 264
#define CALL_RDX 272
#define CALL_RSI 280
#define CALL_RDI 288
#define CALL_R8 296
#define CALL_R9 304
#define CALL_R10 312
#define CALL_TARGET 336
#define CALL_STACK_WORDS 344
#define CALL_STACK 392
#define THREAD_IN_JAVA 16
#define THREAD_MXCSR 20
#define THREAD_ERRNO_AT 24
#define THREAD_ERRNO 32
#define THREAD_DEPTH 36
#define THREAD_GUARD 40

#define MXCSR_DEFAULT 0x1f80
#define MXCSR_CONTROL_BITS 0xffc0

#ifndef __ASSEMBLER__

#include <assert.h>
#include <stdatomic.h>
#include <stddef.h>
#include <stdint.h>

enum event {
    EVENT_HOLD,            // on the game's main thread, before main
    EVENT_MODULES_CHANGED, // on the thread that loaded or unloaded a library
    EVENT_STOP,            // on the exiting thread, unless a mod's code is on its stack
    EVENT_FLUSH,           // on the JVM's own thread, last of all
};

// How a guarded call ended.
enum outcome {
    OUTCOME_RETURNED,
    OUTCOME_THREW,        // escape_object is the exception
    OUTCOME_JUMPED,       // escape_object is the jmp_buf
    OUTCOME_ENDED_THREAD, // pthread_exit or cancellation; escape_object is the unwinder's record
};

// One native call. A hook's stub lays it out just below the return address, so that `stack` is the caller's
// own argument area.
struct call {
    uint8_t xmm[16][16];
    uint64_t rax, rcx, rdx, rsi, rdi, r8, r9, r10, r11, rbx;
    uint64_t target;
    uint64_t stack_words;
    uint64_t outcome;
    void *escape_object;
    int64_t escape_value;
    uint64_t mxcsr;
    uint64_t return_address;
    uint64_t stack[];
};

struct thread {
    // Java may be entered only while the stack pointer is between these.
    uintptr_t stack_low, stack_high;
    // Set while the innermost code on this thread is the JVM's, which must not re-enter itself.
    uint32_t in_java;
    // The game's floating-point mode and errno, put aside while Java runs.
    uint32_t mxcsr;
    int *errno_at;
    int saved_errno;
    // How many guarded calls are on the stack.
    uint32_t depth;
    // The frame pointer of the innermost guarded call.
    uintptr_t guard;
};

// While a function's entry changes, its first byte is an invalid instruction that keeps threads out.
struct trap {
    uintptr_t address, target;
};

struct bridge {
    uint32_t size, version;

    // Written by the shim before Java starts.
    int64_t log_start_nanos;
    int64_t hold_deadline_nanos;
    int64_t thread_slot; // where each thread's `struct thread *` is, from the thread pointer
    struct thread *(*attach_thread)(void);
    void (*guarded_call)(struct call *call);
    void (*replay)(enum outcome outcome, void *object, int value);
    void (*discard_exception)(struct call *call);

    // Written by Java, with a release store that comes after all else it sets up.
    void (*_Atomic notify)(int64_t event);

    // Nonzero sends every hooked call straight to the original.
    atomic_long closed;
    // Hooked calls that ran without mods for want of stack.
    atomic_long skipped_calls;
    int64_t has_avx;
    // Written by Java before each change of a function's entry.
    const struct trap *_Atomic trap;
};

extern struct bridge bridge;

static_assert(offsetof(struct call, rax) == CALL_RAX && offsetof(struct call, r10) == CALL_R10, "registers");
static_assert(offsetof(struct call, target) == CALL_TARGET, "target");
static_assert(offsetof(struct call, stack_words) == CALL_STACK_WORDS, "stack_words");
static_assert(offsetof(struct call, stack) == CALL_STACK, "stack");
static_assert(offsetof(struct thread, in_java) == THREAD_IN_JAVA, "in_java");
static_assert(offsetof(struct thread, mxcsr) == THREAD_MXCSR, "mxcsr");
static_assert(offsetof(struct thread, errno_at) == THREAD_ERRNO_AT, "errno_at");
static_assert(offsetof(struct thread, saved_errno) == THREAD_ERRNO, "saved_errno");
static_assert(offsetof(struct thread, depth) == THREAD_DEPTH, "depth");
static_assert(offsetof(struct thread, guard) == THREAD_GUARD, "guard");

#endif
