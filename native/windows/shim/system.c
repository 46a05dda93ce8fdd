#include "shim/system.h"

#include "common/os.h"
#include "windows/jvm_library.h"
#include "windows/shim/exceptions.h"
#include "windows/shim/modules.h"
#include "windows/shim/threads.h"
#include "windows/shim/unwinding.h"
#include "windows/text.h"

static const size_t JVM_THREAD_STACK_BYTES = (size_t)2 << 20U;

static HANDLE cues[CUE_COUNT];

void system_prepare(void) {
    for (int cue = 0; cue < CUE_COUNT; cue++) {
        cues[cue] = CreateSemaphoreW(NULL, 0, MAXLONG, NULL);
    }
    modules_watch();
    unwinding_watch();
}

void system_cue(enum cue cue) {
    ReleaseSemaphore(cues[cue], 1, NULL);
}

bool system_await(enum cue cue, int64_t deadline_nanos) {
    int64_t millis = (deadline_nanos - monotonic_nanos()) / 1000000;
    return WaitForSingleObject(cues[cue], millis < 0         ? 0
                                          : millis > MAXLONG ? INFINITE
                                                             : (DWORD)millis) == WAIT_OBJECT_0;
}

static DWORD WINAPI call(void *function) {
    ((void (*)(void))function)();
    return 0;
}

bool system_start_jvm_thread(void (*run)(void), int64_t deadline_nanos) {
    HANDLE thread =
        CreateThread(NULL, JVM_THREAD_STACK_BYTES, call, (void *)run, STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    return thread && CloseHandle(thread) && system_await(CUE_PROGRESS, deadline_nanos);
}

const char *system_create_jvm(const char *runtime, JavaVMOption *options, size_t count, JavaVM **jvm, JNIEnv **java) {
    static struct path problem;
    if (!fits_code_page(os_path_for_java(runtime).text)) {
        return "it cannot read the letters in that path. Move the folder to a path with plain ones";
    }
    HMODULE library = jvm_library_load(runtime);
    if (!library) {
        problem = path_of("it cannot be loaded (%s)", last_error_text().text);
        return problem.text;
    }
    threads_follow_jvm(library);
    exceptions_share_with(library);
    return jvm_library_create(library, options, count, jvm, java);
}

// The handler looks only at threads of the JVM's, so it can stay.
void system_forget_jvm(void) {}

// The JVM has another C library.
bool system_is_file(FILE *stream) {
    (void)stream;
    return false;
}

int system_error(void) {
    return (int)GetLastError();
}

void system_set_error(int error) {
    SetLastError((DWORD)error);
}
