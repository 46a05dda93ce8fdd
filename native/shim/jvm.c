#include "shim/jvm.h"

#include "common/java_runtime.h"
#include "common/log.h"
#include "shim/jvm_environment.h"
#include "shim/signals.h"
#include "shim/threads.h"

#include <errno.h>
#include <jvmti.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static const int64_t SECOND = 1000000000;
static const int64_t FLUSH_SECONDS = 3;

static struct path library_file;
static struct strings option_texts;
static JavaVM *jvm;
static THREAD_LOCAL bool starting;
static atomic_bool running;

// The starting thread posts `progress` once the JVM exists and once Java has started, or twice on failure.
static sem_t progress, flush_wanted, flushed;
static const char *_Atomic failure;
static char failure_text[1024];
// The start of what the JVM printed while it was being created. Its first words name the cause of a failure.
static char printed[400];

static bool await(sem_t *semaphore, int64_t deadline_nanos) {
    struct timespec deadline = {deadline_nanos / SECOND, deadline_nanos % SECOND};
    while (sem_clockwait(semaphore, CLOCK_MONOTONIC, &deadline) != 0) {
        if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

// The thread stays: the JVM's other threads may still refer to its stack.
static _Noreturn void fail(const char *why) {
    starting = false;
    bridge.closed = true;
    if (!running) {
        signals_stop_sharing();
    }
    (void)snprintf(failure_text, sizeof failure_text, "%s%s%s", why, printed[0] ? ": " : "", printed);
    failure = failure_text;
    sem_post(&progress);
    sem_post(&progress);
    for (;;) {
        pause();
    }
}

bool jvm_is_starting_on_this_thread(void) {
    return starting;
}

void jvm_abandon_if_starting(const char *why) {
    if (starting) {
        fail(why);
    }
}

static jint JNICALL on_print(FILE *stream, const char *format, va_list arguments) {
    char text[PATH_MAX];
    if (stream != stdout && stream != stderr) {
        return vfprintf(stream, format, arguments);
    }
    int length = vsnprintf(text, sizeof text, format, arguments);
    log_raw(text);
    if (starting) {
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
    void *library = dlopen(library_file.text, RTLD_NOW | RTLD_LOCAL);
    if (!library) {
        fail(dlerror());
    }
    __typeof__(&JNI_CreateJavaVM) create = (__typeof__(create))dlsym(library, "JNI_CreateJavaVM");
    jvm_signal_handler handler = (jvm_signal_handler)dlsym(library, "JVM_handle_linux_signal");
    if (!create || !handler) {
        fail("it is not a HotSpot JVM");
    }
    const JavaVMOption callbacks[] = {
        {"vfprintf", (void *)on_print}, {"abort", (void *)on_abort}, {"exit", (void *)on_jvm_exit}};
    size_t count = sizeof callbacks / sizeof *callbacks;
    JavaVMOption options[count + option_texts.count];
    memcpy(options, callbacks, sizeof callbacks);
    for (size_t i = 0; i < option_texts.count; i++) {
        options[count++] = (JavaVMOption){option_texts.items[i], NULL};
    }
    JavaVMInitArgs arguments = {JNI_VERSION_21, (jint)count, options, false};
    JNIEnv *java = NULL;
    signals_share_with(handler);
    starting = true;
    if (create(&jvm, (void **)&java, &arguments) != JNI_OK) {
        fail("it was refused");
    }
    starting = false;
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

static _Noreturn void *run_jvm(void *unused) {
    (void)unused;
    JNIEnv *java = create_jvm();
    running = true;
    threads_serve(jvm);
    sem_post(&progress);
    start_hotgraft(java);
    sem_post(&progress);

    while (sem_wait(&flush_wanted) != 0) {
    }
    atomic_load_explicit(&bridge.notify, memory_order_acquire)(EVENT_FLUSH);
    sem_post(&flushed);
    for (;;) {
        pause();
    }
}

// The JVM's threads inherit a full signal mask from this one, so the game's signals go to the game's threads.
static bool spawn_jvm_thread(void) {
    sigset_t blocked;
    sigset_t game_mask;
    sigfillset(&blocked);
    const int own[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGRTMAX - 2};
    for (size_t i = 0; i < sizeof own / sizeof *own; i++) {
        sigdelset(&blocked, own[i]);
    }
    pthread_t thread = 0;
    pthread_sigmask(SIG_SETMASK, &blocked, &game_mask);
    bool spawned = pthread_create(&thread, NULL, run_jvm, NULL) == 0;
    pthread_sigmask(SIG_SETMASK, &game_mask, NULL);
    return spawned;
}

const char *jvm_start(const char *runtime, struct strings options, int64_t deadline_nanos) {
    library_file = path_of("%s/" JVM_LIBRARY, runtime);
    option_texts = options;
    sem_init(&progress, 0, 0);
    sem_init(&flush_wanted, 0, 0);
    sem_init(&flushed, 0, 0);

    jvm_environment_enter();
    bool created = spawn_jvm_thread() && await(&progress, deadline_nanos);
    jvm_environment_leave();
    if (!created) {
        bridge.closed = true;
        return "it did not start in time";
    }
    // If Java is merely slow, the game goes ahead and its mods start when they can.
    await(&progress, deadline_nanos);
    return failure;
}

void jvm_flush(void) {
    if (running && !failure && bridge.notify) {
        sem_post(&flush_wanted);
        await(&flushed, monotonic_nanos() + FLUSH_SECONDS * SECOND);
    }
}
