#include "shim/jvm.h"

#include "common/log.h"
#include "common/os.h"
#include "shim/system.h"
#include "shim/threads.h"

#include <jvmti.h>
#include <string.h>

static const int64_t FLUSH_NANOS = 3 * INT64_C(1000000000);

static const char *runtime_folder;
static struct strings option_texts;
static JavaVM *jvm;
static struct thread *_Atomic starter;
static atomic_bool running;

static const char *_Atomic failure;
static char failure_text[1024];
// The start of what the JVM printed while it was being created. Its first words name the cause of a failure.
static char printed[400];

static _Noreturn void sleep_for_ever(void) {
    for (;;) {
        system_await(CUE_NEVER, INT64_MAX);
    }
}

// The thread stays: the JVM's other threads may still refer to its stack.
static _Noreturn void fail(const char *why) {
    starter = NULL;
    bridge.closed = true;
    if (!running) {
        system_forget_jvm();
    }
    (void)snprintf(failure_text, sizeof failure_text, "%s%s%s", why, printed[0] ? ": " : "", printed);
    failure = failure_text;
    system_cue(CUE_PROGRESS);
    system_cue(CUE_PROGRESS);
    sleep_for_ever();
}

bool jvm_is_starting_on_this_thread(void) {
    return starter && starter == system_own_thread();
}

void jvm_abandon_if_starting(const char *why) {
    if (jvm_is_starting_on_this_thread()) {
        fail(why);
    }
}

static jint JNICALL on_print(FILE *stream, const char *format, va_list arguments) {
    char text[PATH_BYTES];
    if (system_is_file(stream)) {
        return vfprintf(stream, format, arguments);
    }
    int length = vsnprintf(text, sizeof text, format, arguments);
    log_raw(text);
    if (jvm_is_starting_on_this_thread()) {
        size_t used = strlen(printed);
        for (const char *next = text; *next && used < sizeof printed - 1; next++) {
            printed[used++] = (char)(*next == '\n' ? ' ' : *next);
        }
    }
    return length;
}

static void JNICALL on_abort(void) {
    jvm_abandon_if_starting("it gave up");
    running = false;
}

static void JNICALL on_jvm_exit(jint status) {
    (void)status;
    on_abort();
}

// Java has no way left to end a thread's endless loop, but its tool interface does.
static jboolean JNICALL throw_in_thread(JNIEnv *java, jclass boot, jthread thread, jthrowable error) {
    (void)java, (void)boot;
    jvmtiEnv *tool = NULL;
    if ((*jvm)->GetEnv(jvm, (void **)&tool, JVMTI_VERSION_1_2) != JNI_OK) {
        return false;
    }
    jvmtiCapabilities wanted = {.can_signal_thread = 1};
    bool thrown = (*tool)->AddCapabilities(tool, &wanted) == JVMTI_ERROR_NONE &&
                  (*tool)->StopThread(tool, thread, error) == JVMTI_ERROR_NONE;
    (*tool)->DisposeEnvironment(tool);
    return thrown;
}

static JNIEnv *create_jvm(void) {
    const JavaVMOption callbacks[] = {
        {"vfprintf", (void *)on_print}, {"abort", (void *)on_abort}, {"exit", (void *)on_jvm_exit}};
    size_t count = sizeof callbacks / sizeof *callbacks;
    JavaVMOption options[count + option_texts.count];
    memcpy(options, callbacks, sizeof callbacks);
    for (size_t i = 0; i < option_texts.count; i++) {
        options[count++] = (JavaVMOption){option_texts.items[i], NULL};
    }
    JNIEnv *java = NULL;
    starter = system_own_thread();
    const char *problem = system_create_jvm(runtime_folder, options, count, &jvm, &java);
    if (problem) {
        fail(problem);
    }
    starter = NULL;
    printed[0] = '\0';
    return java;
}

static void start_hotgraft(JNIEnv *java) {
    const JNINativeMethod natives[] = {
        {"throwInThread", "(Ljava/lang/Thread;Ljava/lang/Throwable;)Z", (void *)throw_in_thread}};
    jclass boot = (*java)->FindClass(java, "dev/hotgraft/boot/Boot");
    jmethodID start = boot ? (*java)->GetStaticMethodID(java, boot, "start", "(J)Ljava/lang/String;") : NULL;
    if (!start || (*java)->RegisterNatives(java, boot, natives, 1) != JNI_OK) {
        fail("Hotgraft's files in lib/game are missing or damaged");
    }
    jstring problem = (*java)->CallStaticObjectMethod(java, boot, start, (jlong)&bridge);
    if ((*java)->ExceptionCheck(java)) {
        fail("Hotgraft's start-up code failed");
    }
    if (problem) {
        fail((*java)->GetStringUTFChars(java, problem, NULL));
    }
}

// It gives the cue of progress once the JVM exists and once Java has started, or twice on failure.
static _Noreturn void run_jvm(void) {
    JNIEnv *java = create_jvm();
    running = true;
    threads_serve(jvm);
    system_cue(CUE_PROGRESS);
    start_hotgraft(java);
    system_cue(CUE_PROGRESS);

    while (!system_await(CUE_FLUSH, INT64_MAX)) {
    }
    atomic_load_explicit(&bridge.notify, memory_order_acquire)(EVENT_FLUSH);
    system_cue(CUE_FLUSHED);
    sleep_for_ever();
}

const char *jvm_start(const char *runtime, struct strings options, int64_t deadline_nanos) {
    runtime_folder = runtime;
    option_texts = options;
    if (!system_start_jvm_thread(run_jvm, deadline_nanos)) {
        bridge.closed = true;
        return "it did not start in time";
    }
    // If Java is merely slow, the game goes ahead and its mods start when they can.
    system_await(CUE_PROGRESS, deadline_nanos);
    return failure;
}

void jvm_flush(void) {
    if (running && !failure && bridge.notify) {
        system_cue(CUE_FLUSH);
        system_await(CUE_FLUSHED, monotonic_nanos() + FLUSH_NANOS);
    }
}
