// Exceptions of Microsoft's C++ and of Windows, and what a game does about them.
#include "stage.h"

// As Microsoft's library lays it out.
namespace std { // NOLINT(cert-dcl58-cpp)
class exception {
public:
    virtual ~exception() = default;
    virtual const char *what() const { return "unknown"; }
};
} // namespace std

extern "C" int secret();

namespace {

int live_errors, destructors_run, filters_run;
int fallback = 77;

struct Tagged {
    virtual ~Tagged() = default;
};

// It points into itself, so a copy of its bytes would not do.
struct SaveError : Tagged, std::exception {
    char text[24]{};
    const char *message = text;

    explicit SaveError(int code) {
        sprintf(text, "code %d", code);
        live_errors++;
    }
    SaveError(const SaveError &other) : Tagged(other), std::exception(other) {
        memcpy(text, other.message, sizeof text);
        live_errors++;
    }
    ~SaveError() override {
        memset(text, 0, sizeof text);
        live_errors--;
    }
    const char *what() const override { return message; }
};

struct Local {
    ~Local() { destructors_run++; }
};

} // namespace

GAME_FUNCTION int risky(int code) {
    Local local;
    if (code == 1) {
        throw "plain text";
    }
    if (code == 2) {
        try {
            opaque(risky)(20);
        } catch (const SaveError &) {
            throw;
        }
    }
    if (code > 0) {
        throw SaveError(code);
    }
    return code;
}

GAME_FUNCTION int peek(const int *address) {
    return *opaque(address) + 1;
}

// Its first instructions, which a hook moves, push a register and then fault.
asm(R"(
    .intel_syntax noprefix
    .text
    .globl peek_at_once
    .seh_proc peek_at_once
peek_at_once:
    push rbx
    .seh_pushreg rbx
    .seh_endprologue
    mov ebx, [rcx]
    lea eax, [rbx + 1]
    pop rbx
    ret
    .seh_endproc
    .att_syntax
)");
extern "C" int peek_at_once(const int *address);

GAME_FUNCTION int add(int left, int right) {
    return left + right;
}

// Whether the system can walk the stack from here to the game's entry point.
GAME_FUNCTION int reaches_start(int /*unused*/) {
    void *frames[32];
    extern void start() asm("start");
    int found = 0;
    for (int i = RtlCaptureStackBackTrace(0, 32, frames, nullptr); i-- > 0;) {
        ULONG64 image = 0;
        const RUNTIME_FUNCTION *function =
            RtlLookupFunctionEntry(reinterpret_cast<ULONG64>(frames[i]), &image, nullptr);
        found |= function != nullptr && image + function->BeginAddress == reinterpret_cast<ULONG64>(start) ? 1 : 0;
    }
    return found;
}

namespace {

void call_risky(const Request &request) {
    char outcome[64];
    destructors_run = 0;
    try {
        Local local;
        sprintf(outcome, "returned %d", opaque(risky)(request.first));
    } catch (const std::exception &error) {
        sprintf(outcome, "caught %s", error.what());
    } catch (const char *text) {
        sprintf(outcome, "caught %s", text);
    }
    sprintf(request.answer, "%s, destructors %d, left %d", outcome, destructors_run, live_errors);
}

int filter(EXCEPTION_POINTERS *exception, bool mends) {
    filters_run++;
    if (mends) {
        exception->ContextRecord->Rax = exception->ContextRecord->Rcx = reinterpret_cast<DWORD64>(&fallback);
    }
    return mends ? EXCEPTION_CONTINUE_EXECUTION : EXCEPTION_EXECUTE_HANDLER;
}

void call_guarded(int (*function)(const int *), bool mends, char *answer) {
    filters_run = 0;
    __try {
        int result = opaque(function)(nullptr);
        sprintf(answer, "returned %d, filters %d", result, filters_run);
    } __except (filter(static_cast<EXCEPTION_POINTERS *>(__exception_info()), mends)) {
        sprintf(answer, "handled, filters %d", filters_run);
    }
}

LONG WINAPI end_game(EXCEPTION_POINTERS * /*exception*/) {
    ExitProcess(42);
}

LONG WINAPI report_crash(EXCEPTION_POINTERS *exception) {
    bool in_peek = exception->ContextRecord->Rip - reinterpret_cast<DWORD64>(peek) < 64;
    ExitProcess(exception->ExceptionRecord->ExceptionCode == EXCEPTION_ACCESS_VIOLATION && in_peek ? 43 : 44);
}

LONG WINAPI end_on_fault(EXCEPTION_POINTERS *exception) {
    return exception->ExceptionRecord->ExceptionCode >> 28U == 0xc ? end_game(exception) : EXCEPTION_CONTINUE_SEARCH;
}

} // namespace

void add_fatal_handler() {
    AddVectoredExceptionHandler(1, end_on_fault);
}

bool serve_faults(const Request &request) {
    if (request.is("risky")) {
        call_risky(request);
    } else if (request.is("try")) {
        call_guarded(request.first != 0 ? peek_at_once : peek, request.second != 0, request.answer);
    } else if (request.is("fatal-handler")) {
        add_fatal_handler();
    } else if (request.is("reporter")) {
        SetUnhandledExceptionFilter(report_crash);
    } else if (request.is("crash")) {
        opaque(peek)(nullptr);
    } else if (request.is("trace")) {
        sprintf(request.answer, "%d", opaque(reaches_start)(0));
    } else if (request.is("secret")) {
        sprintf(request.answer, "%x", opaque(secret)());
    } else if (request.is("add-often")) {
        int total = 0;
        for (int calls = request.first; calls > 0; calls--) {
            total += opaque(add)(1, 1);
        }
        sprintf(request.answer, "%d", total);
    } else {
        return false;
    }
    return true;
}
