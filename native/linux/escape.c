#include "linux/escape.h"

#include "linux/interpose.h"
#include "linux/signals.h"
#include "linux/threads.h"

#include <setjmp.h>

#include <stdlib.h>
#include <unwind.h>

// The place of the stack pointer in glibc's jmp_buf.
enum { JMP_BUF_RSP = 6 };

REAL(siglongjmp)

static void record(enum outcome outcome, void *object, int64_t value) {
    struct call *call = call_of(attached_thread->guard);
    call->outcome = outcome;
    call->escape_object = object;
    call->escape_value = value;
}

static _Noreturn void intercept(enum outcome outcome, void *object, int64_t value) {
    record(outcome, object, value);
    abandon_guarded_call(attached_thread);
}

// Under hooks alone a fault is the game's own business, as it is without mods.
static bool is_under_own_call(const struct thread *thread) {
    for (uintptr_t guard = thread->guard; guard; guard = *(uintptr_t *)(guard + GUARD_OUTER)) {
        if (call_of(guard)->site == 0) {
            return true;
        }
    }
    return false;
}

bool escape_from_fault(const siginfo_t *info, ucontext_t *context) {
    const uint64_t direction_flag = 0x400;
    const uintptr_t near = 4096;
    struct thread *thread = attached_thread;
    if (!thread || thread->in_java || !is_under_own_call(thread)) {
        return false;
    }
    greg_t *registers = context->uc_mcontext.gregs;
    bool overflow = info->si_signo == SIGSEGV && (uintptr_t)info->si_addr - registers[REG_RSP] + near < 2 * near;
    uint64_t cause = overflow ? 0 : (uintptr_t)info->si_addr << 8U | (unsigned)info->si_signo;
    record(OUTCOME_FAULTED, (void *)registers[REG_RIP], (int64_t)cause);
    registers[REG_RIP] = (greg_t)abandon_guarded_call;
    registers[REG_RDI] = (greg_t)thread;
    registers[REG_EFL] = (greg_t)((uint64_t)registers[REG_EFL] & ~direction_flag);
    return true;
}

// Called by whichever unwinder the game brought. It asks that unwinder for nothing, so any will do.
_Unwind_Reason_Code guard_personality(int version, _Unwind_Action actions, _Unwind_Exception_Class language,
                                      struct _Unwind_Exception *exception, struct _Unwind_Context *context) {
    (void)version, (void)language, (void)context;
    if (actions & _UA_SEARCH_PHASE) {
        return _URC_HANDLER_FOUND;
    }
    intercept(actions & _UA_FORCE_UNWIND ? OUTCOME_ENDED_THREAD : OUTCOME_THREW, exception, 0);
}

static uintptr_t stack_pointer_of(const struct __jmp_buf_tag *target) {
    uintptr_t pointer_guard = 0;
    __asm__("mov %%fs:0x30, %0" : "=r"(pointer_guard));
    uintptr_t mangled = (uintptr_t)target->__jmpbuf[JMP_BUF_RSP];
    return (mangled >> 17U | mangled << 47U) ^ pointer_guard;
}

static _Noreturn void jump(struct __jmp_buf_tag *target, int value) {
    const struct thread *thread = attached_thread;
    uintptr_t landing = stack_pointer_of(target);
    signals_leave_handler();
    if (thread && thread->guard && !thread->in_java && landing > thread->guard && landing < thread->stack_high) {
        intercept(OUTCOME_JUMPED, target, value);
    }
    real_siglongjmp()(target, value);
    abort();
}

EXPORTED void siglongjmp(sigjmp_buf target, int value) {
    jump(target, value);
}

EXPORTED void longjmp(jmp_buf target, int value) {
    jump(target, value);
}

EXPORTED void _longjmp(jmp_buf target, int value) {
    jump(target, value);
}

EXPORTED void __longjmp_chk(jmp_buf target, int value) {
    jump(target, value);
}

// Tells the C++ runtime, if the game shares one, that the exception is no longer in flight.
static bool begin_catch(void *exception) {
    void *(*begin)(void *) = (void *(*)(void *))dlsym(RTLD_DEFAULT, "__cxa_begin_catch");
    if (begin) {
        begin(exception);
    }
    return begin;
}

static void call_cxx_runtime(const char *name) {
    void (*function)(void) = (void (*)(void))dlsym(RTLD_DEFAULT, name);
    if (function) {
        function();
    }
}

void escape_replay(enum outcome outcome, void *object, int64_t value) {
    if (outcome == OUTCOME_JUMPED) {
        jump(object, (int)value);
    }
    if (outcome == OUTCOME_FAULTED) {
        intercept(outcome, object, value);
    }
    _Unwind_Resume_or_Rethrow(object);
    // The game has no handler for it, so it ends as it would have at the throw.
    begin_catch(object);
    call_cxx_runtime("_ZSt9terminatev");
    abort();
}

void escape_discard(struct call *call) {
    if (call->outcome != OUTCOME_THREW) {
        return;
    }
    if (begin_catch(call->escape_object)) {
        call_cxx_runtime("__cxa_end_catch");
    } else {
        _Unwind_DeleteException(call->escape_object);
    }
}
