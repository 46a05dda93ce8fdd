#include "windows/shim/unwinding.h"

#include "shim/system.h"
#include "windows/shim/interpose.h"
#include "windows/shim/threads.h"
#include "windows/shim/thrown.h"

#include <malloc.h>
#include <stdlib.h>

// How a call ended. WindowsEscape.java reads the cause.
struct escape {
    EXCEPTION_RECORD cause;
    // An unwinding that is to go on, if `frame` is set.
    void *frame, *instruction, *result;
    // A mod's own call further out has caught it.
    bool for_outer_guard;
    _Alignas(16) char object[];
};

extern char guard_landing[];

static void(NTAPI *real_unwind)(void *frame, void *instruction, EXCEPTION_RECORD *record, void *result,
                                CONTEXT *context, UNWIND_HISTORY_TABLE *history);

// What the system takes for the address of a guard's frame.
static void *frame_of(uintptr_t guard) {
    return call_of(guard)->site ? (void *)call_of(guard) : (void *)(guard + GUARD_MXCSR);
}

static struct escape *hold_back(uintptr_t guard, enum outcome outcome, const EXCEPTION_RECORD *cause) {
    struct escape *escape = calloc(1, sizeof *escape + thrown_size(cause));
    if (!escape) {
        abort();
    }
    escape->cause = *cause;
    escape->cause.ExceptionFlags &= EXCEPTION_NONCONTINUABLE;
    escape->cause.ExceptionRecord = NULL;
    thrown_copy(&escape->cause, escape->object);
    call_of(guard)->outcome = outcome;
    call_of(guard)->escape_object = escape;
    return escape;
}

static _Noreturn void unwind_to(uintptr_t guard, EXCEPTION_RECORD *record) {
    CONTEXT context;
    RtlUnwindEx(frame_of(guard), guard_landing, record, NULL, &context, NULL);
    abort();
}

// The handler of both kinds of guard. A search gets to an outer one only past hooks that have let the exception by.
EXCEPTION_DISPOSITION guard_handler(EXCEPTION_RECORD *record, void *frame) {
    uintptr_t guard = system_attached_thread()->guard;
    uintptr_t asked = guard;
    while (frame != frame_of(asked)) {
        asked = *(uintptr_t *)(asked + GUARD_OUTER);
    }
    if (record->ExceptionFlags & EXCEPTION_UNWIND) {
        // The thrower's stack is still there, for the last time.
        thrown_destroy_source(record);
    } else if (call_of(asked)->site && !thrown_is_cxx(record)) {
        call_of(guard)->escape_object = record;
    } else {
        hold_back(guard, thrown_is_cxx(record) ? OUTCOME_THREW : OUTCOME_FAULTED, record)->for_outer_guard =
            asked != guard;
        thrown_aim(record, frame_of(guard), guard_landing);
        unwind_to(guard, record);
    }
    return ExceptionContinueSearch;
}

// Only here can it be learnt where an unwinding is to end.
static void NTAPI on_unwind(void *frame, void *instruction, EXCEPTION_RECORD *record, void *result, CONTEXT *context,
                            UNWIND_HISTORY_TABLE *history) {
    const struct thread *thread = system_attached_thread();
    uintptr_t guard = thread && !thread->in_java ? thread->guard : 0;
    if (!guard || frame <= frame_of(guard) || (uintptr_t)frame >= thread->stack_high) {
        real_unwind(frame, instruction, record, result, context, history);
    } else if (record && record->ExceptionCode == STATUS_UNWIND_CONSOLIDATE) {
        // A catch block is to run on top of the faulting frames, so the exception must be raised anew for it.
        hold_back(guard, OUTCOME_FAULTED, call_of(guard)->escape_object);
        unwind_to(guard, NULL);
    } else {
        bool jumps = !record || record->ExceptionCode == STATUS_LONGJUMP;
        struct escape *escape =
            hold_back(guard, jumps ? OUTCOME_JUMPED : OUTCOME_FAULTED, record ? record : &(EXCEPTION_RECORD){0});
        escape->frame = frame;
        escape->instruction = instruction;
        escape->result = result;
        unwind_to(guard, NULL);
    }
}

void unwinding_watch(void) {
    interpose(L"ntdll.dll", "RtlUnwindEx", (void *)on_unwind, (void *)&real_unwind);
}

void unwinding_end_thread(struct thread *thread, LONG status) {
    call_of(thread->guard)->outcome = OUTCOME_ENDED_THREAD;
    call_of(thread->guard)->escape_object = NULL;
    call_of(thread->guard)->escape_value = status;
    abandon_guarded_call(thread);
}

void escape_replay(enum outcome outcome, void *object, int64_t value) {
    if (outcome == OUTCOME_ENDED_THREAD) {
        threads_exit((LONG)value);
    }
    struct escape *held = object;
    struct escape escape = *held;
    // The catch block that gets the object will destroy it, but not free it.
    thrown_copy(&escape.cause, _alloca(thrown_size(&held->cause) + 1));
    thrown_destroy_source(&held->cause);
    free(held);
    if (escape.for_outer_guard) {
        uintptr_t guard = system_attached_thread()->guard;
        hold_back(guard, outcome, &escape.cause)->for_outer_guard = true;
        unwind_to(guard, NULL);
    }
    if (escape.frame) {
        CONTEXT context;
        RtlUnwindEx(escape.frame, escape.instruction, escape.cause.ExceptionCode ? &escape.cause : NULL, escape.result,
                    &context, NULL);
    }
    thrown_raise(&escape.cause);
}

void escape_discard(struct call *call) {
    struct escape *escape = call->escape_object;
    if (!escape) {
        return;
    }
    if (escape->cause.ExceptionCode == EXCEPTION_STACK_OVERFLOW) {
        _resetstkoflw();
    }
    thrown_discard(&escape->cause);
    free(escape);
}
