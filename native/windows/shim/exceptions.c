#include "windows/shim/exceptions.h"

#include "shim/faults.h"
#include "shim/system.h"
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

// The JVM relies on handlers of frames, which come after all vectored ones. So that of the faulting frame is asked
// here.
static bool ask_jvm(EXCEPTION_RECORD *record, CONTEXT *context) {
    DISPATCHER_CONTEXT frame = {.ControlPc = context->Rip};
    frame.FunctionEntry = RtlLookupFunctionEntry(frame.ControlPc, &frame.ImageBase, NULL);
    if (!frame.FunctionEntry || (frame.ImageBase != (DWORD64)jvm_library && !is_generated_code(frame.ImageBase))) {
        return false;
    }
    CONTEXT caller = *context;
    frame.ContextRecord = &caller;
    frame.LanguageHandler = RtlVirtualUnwind(UNW_FLAG_EHANDLER, frame.ImageBase, frame.ControlPc, frame.FunctionEntry,
                                             &caller, &frame.HandlerData, &frame.EstablisherFrame, NULL);
    return frame.LanguageHandler &&
           frame.LanguageHandler(record, (void *)frame.EstablisherFrame, context, &frame) == ExceptionContinueExecution;
}

static LONG WINAPI take_own(EXCEPTION_POINTERS *exception) {
    bool illegal = exception->ExceptionRecord->ExceptionCode == EXCEPTION_ILLEGAL_INSTRUCTION;
    const struct thread *thread = system_attached_thread();
    DWORD error = GetLastError();
    bool taken = faults_resume(&exception->ContextRecord->Rip, illegal) ||
                 (thread && thread->in_java && ask_jvm(exception->ExceptionRecord, exception->ContextRecord));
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
