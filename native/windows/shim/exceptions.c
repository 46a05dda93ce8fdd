#include "windows/shim/exceptions.h"

#include "shim/escape.h"
#include "shim/faults.h"
#include "shim/system.h"
#include "shim/threads.h"
#include "windows/shim/interpose.h"

// guard.S has this many entries, which each pass their number to exceptions_screen.
enum { MOST_HANDLERS = 256, ENTRY_BYTES = 16 };
extern const char screen_entries[];

static HMODULE jvm_library;
static void *_Atomic game_handlers[MOST_HANDLERS];
static void *(NTAPI *real_add_handler)(ULONG first, const void *handler);

static bool is_generated_code(DWORD64 base) {
    MEMORY_BASIC_INFORMATION memory;
    return VirtualQuery((void *)base, &memory, sizeof memory) && memory.Type != MEM_IMAGE;
}

// Does for the context's frame what the system would after all vectored handlers, and moves the context to the caller.
// Returns whether the fault has been mended. A handler that catches it does not return.
static bool ask_frame(EXCEPTION_POINTERS *exception, CONTEXT *context) {
    CONTEXT for_handler = *context;
    DISPATCHER_CONTEXT frame = {.ControlPc = context->Rip, .ContextRecord = &for_handler};
    frame.FunctionEntry = RtlLookupFunctionEntry(frame.ControlPc, &frame.ImageBase, NULL);
    if (!frame.FunctionEntry) {
        context->Rip = *(DWORD64 *)context->Rsp;
        context->Rsp += sizeof context->Rip;
        return false;
    }
    frame.LanguageHandler = RtlVirtualUnwind(UNW_FLAG_EHANDLER, frame.ImageBase, frame.ControlPc, frame.FunctionEntry,
                                             context, &frame.HandlerData, &frame.EstablisherFrame, NULL);
    return frame.LanguageHandler &&
           frame.LanguageHandler(exception->ExceptionRecord, (void *)frame.EstablisherFrame, exception->ContextRecord,
                                 &frame) == ExceptionContinueExecution;
}

// The JVM relies on the handler of the frame that faults.
static bool ask_jvm(EXCEPTION_POINTERS *exception) {
    CONTEXT context = *exception->ContextRecord;
    DWORD64 base = 0;
    return RtlLookupFunctionEntry(context.Rip, &base, NULL) &&
           (base == (DWORD64)jvm_library || is_generated_code(base)) && ask_frame(exception, &context);
}

// Without an overflow of the stack, which leaves no room to ask frames from here.
static bool is_fault(DWORD code) {
    enum { SEVERITY_SHIFT = 28, SYSTEM_ERROR = 0xc };
    return code >> SEVERITY_SHIFT == SYSTEM_ERROR && code != EXCEPTION_STACK_OVERFLOW;
}

static bool is_in_call_of_mod(const struct thread *thread) {
    uintptr_t guard = thread->guard;
    while (guard && call_of(guard)->site) {
        guard = *(uintptr_t *)(guard + GUARD_OUTER);
    }
    return guard;
}

// Below a mod's own call a fault is no crash. The game's __try gets it first, and then the call's guard.
static bool ask_frames_to_guard(EXCEPTION_POINTERS *exception, const struct thread *thread) {
    CONTEXT context = *exception->ContextRecord;
    for (DWORD64 below = thread->stack_low - JAVA_STACK_BYTES;
         context.Rsp > below && context.Rsp < thread->stack_high;) {
        below = context.Rsp;
        if (ask_frame(exception, &context)) {
            return true;
        }
    }
    return false;
}

// The system has taken the guard off the page, without which another thread's stack could not grow.
static void restore_guard_page(const EXCEPTION_RECORD *record) {
    MEMORY_BASIC_INFORMATION page;
    if (record->ExceptionCode == EXCEPTION_GUARD_PAGE &&
        VirtualQuery((void *)record->ExceptionInformation[1], &page, sizeof page)) {
        VirtualProtect(page.BaseAddress, 1, page.Protect | PAGE_GUARD, &page.Protect);
    }
}

static LONG WINAPI take_own(EXCEPTION_POINTERS *exception) {
    DWORD code = exception->ExceptionRecord->ExceptionCode;
    const struct thread *thread = system_attached_thread();
    DWORD error = GetLastError();
    bool taken = faults_resume(&exception->ContextRecord->Rip, code == EXCEPTION_ILLEGAL_INSTRUCTION);
    if (taken) {
        restore_guard_page(exception->ExceptionRecord);
    } else if (thread && thread->in_java) {
        taken = ask_jvm(exception);
    } else if (thread && is_fault(code) && is_in_call_of_mod(thread)) {
        taken = ask_frames_to_guard(exception, thread);
    }
    SetLastError(error);
    return taken ? EXCEPTION_CONTINUE_EXECUTION : EXCEPTION_CONTINUE_SEARCH;
}

LONG exceptions_screen(EXCEPTION_POINTERS *exception, unsigned number) {
    return take_own(exception) == EXCEPTION_CONTINUE_EXECUTION
               ? EXCEPTION_CONTINUE_EXECUTION
               : ((PVECTORED_EXCEPTION_HANDLER)game_handlers[number])(exception);
}

// A handler that comes later goes before ours, so it gets a screen of its own. Moving ours ahead would leave a gap.
static void *NTAPI on_add_handler(ULONG first, void *handler) {
    for (size_t number = 0; first && number < MOST_HANDLERS; number++) {
        void *known = NULL;
        if (atomic_compare_exchange_strong(&game_handlers[number], &known, handler) || known == handler) {
            return real_add_handler(first, screen_entries + number * ENTRY_BYTES);
        }
    }
    return real_add_handler(first, handler);
}

void exceptions_share_with(HMODULE jvm) {
    jvm_library = jvm;
    AddVectoredExceptionHandler(true, take_own);
    interpose(L"ntdll.dll", "RtlAddVectoredExceptionHandler", (void *)on_add_handler, (void *)&real_add_handler);
}
