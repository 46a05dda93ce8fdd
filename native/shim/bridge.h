// Everything that the shim and Java share. Bridge.java and NativeLayout.java mirror it: change them together,
// and raise BRIDGE_VERSION.
#pragma once

#define BRIDGE_VERSION 3

// Offsets for guard.S, checked below.
#define CALL_XMM(n) (16 * (n))
#define CALL_RAX 256
#define CALL_RCX 264
#define CALL_RDX 272
#define CALL_RBX 280
#define CALL_RBP 296
#define CALL_RSI 304
#define CALL_RDI 312
#define CALL_R8 320
#define CALL_R9 328
#define CALL_R10 336
#define CALL_R12 352
#define CALL_OUT_XMM0 384
#define CALL_OUT_XMM1 400
#define CALL_OUT_RAX 416
#define CALL_OUT_RDX 424
#define CALL_TARGET 432
#define CALL_STACK_WORDS 440
#define CALL_SITE 480
#define CALL_RETURN_ADDRESS 504
#define CALL_STACK 512
#define BRIDGE_THREAD_SLOT 24
#define THREAD_IN_JAVA 16
#define THREAD_MXCSR 20
#define THREAD_ERRNO_AT 24
#define THREAD_ERRNO 32
#define THREAD_DEPTH 36
#define THREAD_GUARD 40
#define THREAD_LAST_ERROR 48

// Words of a guarded call's frame, from its frame pointer.
#define GUARD_OUTER (-64)
#define GUARD_CALL (-72)
#define GUARD_MXCSR (-80)

#define MXCSR_DEFAULT 0x1f80
#define MXCSR_CONTROL_BITS 0xffc0

// What the routines of checked.S return when they have met a bad address.
#define CHECKED_FAULT 0x7badadd27badadd2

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

// How a guarded call ended. On Windows escape_object is always a `struct escape`.
enum outcome {
    OUTCOME_RETURNED,
    OUTCOME_THREW,        // escape_object is the exception
    OUTCOME_JUMPED,       // escape_object is the jmp_buf
    OUTCOME_ENDED_THREAD, // pthread_exit or cancellation; escape_object is the unwinder's record
    OUTCOME_FAULTED, // escape_object is the instruction; escape_value the signal, or 0 for no stack, below the address
};

// One native call. A hook's stub lays it out just below the return address, so that `stack` is the caller's
// own argument area.
struct call {
    uint8_t xmm[16][16];
    uint64_t rax, rcx, rdx, rbx, rsp, rbp, rsi, rdi, r8, r9, r10, r11, r12, r13, r14, r15;
    // The registers that can hold a result, as the call leaves them.
    uint8_t out_xmm[2][16];
    uint64_t out_rax, out_rdx;
    uint64_t target;
    uint64_t stack_words;
    uint64_t outcome;
    void *escape_object;
    int64_t escape_value;
    uint64_t mxcsr;
    uint64_t site; // the hooked place, or 0 in a mod's own call
    uint64_t flags;
    uint64_t site_return_address;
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
    // Windows' error code, put aside like errno.
    uint32_t last_error;
    // Nonzero while the thread must not be attached to the JVM.
    uint32_t barred;
};

// Places whose first byte is or was an invalid instruction, which keeps threads out while the code changes.
struct traps {
    const struct traps *older;
    uint64_t count;
    struct {
        uintptr_t address, target;
    } entries[];
};

// A function of the system's that the shim must stand in front of. Java places the jump, since that takes a decoder.
struct interposition {
    void *function, *replacement;
    void *_Atomic *original;
};

struct bridge {
    uint32_t size, version;

    // Written by the shim before Java starts.
    int64_t log_start_nanos;
    int64_t hold_deadline_nanos;
    int64_t thread_slot; // where each thread's `struct thread *` is, from the thread pointer
    struct thread *(*attach_thread)(void);
    void (*guarded_call)(struct call *call);
    void (*replay)(enum outcome outcome, void *object, int64_t value);
    void (*discard_escape)(struct call *call);
    void (*checked_load)(void), (*checked_store)(void), (*checked_exchange)(void);
    void (*checked_read)(void), (*checked_write)(void);

    // Written by Java, with a release store that comes after all else it sets up.
    void (*_Atomic notify)(int64_t event);

    // Nonzero sends every hooked call straight to the original.
    _Atomic int64_t closed;
    // Hooked calls that ran without mods for want of stack.
    _Atomic int64_t skipped_calls;
    // The size of XSAVE's area for the x87, AVX and AVX-512 registers, or 0 without AVX.
    int64_t wide_state_bytes;
    // Written by Java before it places a trap.
    const struct traps *_Atomic traps;
    // Ends with a null function, or is null.
    const struct interposition *interpositions;
    // The name of this run's files in the home.
    const char *run_name;
    // Nonzero if the executable has unpacked itself, so that its file does not have its code.
    int64_t unpacked;
};

extern struct bridge bridge;

static_assert(offsetof(struct call, rax) == CALL_RAX && offsetof(struct call, r10) == CALL_R10, "registers");
static_assert(offsetof(struct call, rsi) == CALL_RSI && offsetof(struct call, out_rax) == CALL_OUT_RAX, "results");
static_assert(offsetof(struct call, target) == CALL_TARGET, "target");
static_assert(offsetof(struct call, stack_words) == CALL_STACK_WORDS, "stack_words");
static_assert(offsetof(struct call, rbp) == CALL_RBP && offsetof(struct call, r12) == CALL_R12, "kept registers");
static_assert(offsetof(struct bridge, thread_slot) == BRIDGE_THREAD_SLOT, "thread_slot");
static_assert(offsetof(struct call, site) == CALL_SITE, "site");
static_assert(offsetof(struct thread, last_error) == THREAD_LAST_ERROR, "last_error");
static_assert(offsetof(struct call, stack) == CALL_STACK, "stack");
static_assert(offsetof(struct thread, in_java) == THREAD_IN_JAVA, "in_java");
static_assert(offsetof(struct thread, mxcsr) == THREAD_MXCSR, "mxcsr");
static_assert(offsetof(struct thread, errno_at) == THREAD_ERRNO_AT, "errno_at");
static_assert(offsetof(struct thread, saved_errno) == THREAD_ERRNO, "saved_errno");
static_assert(offsetof(struct thread, depth) == THREAD_DEPTH, "depth");
static_assert(offsetof(struct thread, guard) == THREAD_GUARD, "guard");

#endif
