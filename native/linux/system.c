#include "shim/system.h"

#include "common/os.h"
#include "linux/jvm_environment.h"
#include "linux/signals.h"
#include "linux/threads.h"

#include <errno.h>
#include <pthread.h>
#include <semaphore.h>

static const int64_t SECOND = 1000000000;

static sem_t cues[CUE_COUNT];

// The JVM's other threads do not exist in the child, so Java could wait for them for ever.
static void leave_java_behind(void) {
    bridge.closed = true;
    signals_stop_sharing();
}

void system_prepare(void) {
    for (int cue = 0; cue < CUE_COUNT; cue++) {
        sem_init(&cues[cue], 0, 0);
    }
    bridge.thread_slot = (char *)&attached_thread - (char *)__builtin_thread_pointer();
    pthread_atfork(NULL, NULL, leave_java_behind);
    threads_detach_at_exit();
}

void system_cue(enum cue cue) {
    sem_post(&cues[cue]);
}

bool system_await(enum cue cue, int64_t deadline_nanos) {
    struct timespec deadline = {deadline_nanos / SECOND, deadline_nanos % SECOND};
    while (sem_clockwait(&cues[cue], CLOCK_MONOTONIC, &deadline) != 0) {
        if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

static void *call(void *function) {
    ((void (*)(void))function)();
    return NULL;
}

// The JVM's threads inherit a full signal mask from this one, so the game's signals go to the game's threads.
static bool spawn(void (*run)(void)) {
    sigset_t blocked;
    sigset_t game_mask;
    sigfillset(&blocked);
    const int own[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGRTMAX - 2};
    for (size_t i = 0; i < sizeof own / sizeof *own; i++) {
        sigdelset(&blocked, own[i]);
    }
    pthread_t thread = 0;
    pthread_sigmask(SIG_SETMASK, &blocked, &game_mask);
    bool spawned = pthread_create(&thread, NULL, call, (void *)run) == 0;
    pthread_sigmask(SIG_SETMASK, &game_mask, NULL);
    return spawned;
}

bool system_start_jvm_thread(void (*run)(void), int64_t deadline_nanos) {
    jvm_environment_enter();
    bool created = spawn(run) && system_await(CUE_PROGRESS, deadline_nanos);
    jvm_environment_leave();
    return created;
}

const char *system_create_jvm(const char *runtime, JavaVMOption *options, size_t count, JavaVM **jvm, JNIEnv **java) {
    void *library = dlopen(path_of("%s/" JVM_LIBRARY, runtime).text, RTLD_NOW | RTLD_LOCAL);
    if (!library) {
        return dlerror();
    }
    __typeof__(&JNI_CreateJavaVM) create = (__typeof__(create))dlsym(library, "JNI_CreateJavaVM");
    jvm_signal_handler handler = (jvm_signal_handler)dlsym(library, "JVM_handle_linux_signal");
    if (!create || !handler) {
        return "it is not a HotSpot JVM";
    }
    signals_share_with(handler);
    JavaVMInitArgs arguments = {JNI_VERSION_21, (jint)count, options, false};
    return create(jvm, (void **)java, &arguments) == JNI_OK ? NULL : "it was refused";
}

void system_forget_jvm(void) {
    signals_stop_sharing();
}

bool system_is_file(FILE *stream) {
    return stream != stdout && stream != stderr;
}
