#include "shim/threads.h"

#include "shim/system.h"

#include <xmmintrin.h>

static const size_t SMALL_STACK_BYTES = (size_t)1 << 20U;

static JavaVM *_Atomic java;

void threads_serve(JavaVM *jvm) {
    java = jvm;
}

size_t threads_roomier(size_t stack_bytes) {
    return java && stack_bytes != 0 && stack_bytes < SMALL_STACK_BYTES ? stack_bytes + 2 * JAVA_STACK_BYTES
                                                                       : stack_bytes;
}

static void describe(struct thread *self) {
    system_describe_thread(self);
    self->mxcsr = MXCSR_DEFAULT;
}

// False also on a coroutine's or a signal handler's stack, of which the JVM knows nothing.
static bool has_stack_for_java(const struct thread *self) {
    uintptr_t here = (uintptr_t)__builtin_frame_address(0);
    return here > self->stack_low && here < self->stack_high;
}

static bool is_known_to_java(void) {
    void *environment = NULL;
    return java && (*java)->GetEnv(java, &environment, JNI_VERSION_21) == JNI_OK;
}

struct thread *adopt_java_thread(void) {
    struct thread *self = system_own_thread();
    describe(self);
    self->in_java = true;
    system_set_attached_thread(self);
    return self;
}

static void attach(struct thread *self) {
    bool allowed = system_may_attach();
    if (allowed && !self->errno_at) {
        describe(self);
    }
    if (!allowed || !has_stack_for_java(self)) {
        bridge.skipped_calls++;
        return;
    }
    // Attached here and not by the first upcall: that aborts on failure, and detaches even in a forked child.
    void *environment = NULL;
    JavaVMAttachArgs arguments = {JNI_VERSION_21, system_is_main_thread() ? "game main" : NULL, NULL};
    if ((*java)->AttachCurrentThreadAsDaemon(java, &environment, &arguments) == JNI_OK) {
        system_note_attached();
        system_set_attached_thread(self);
    }
}

struct thread *threads_attach(void) {
    int game_error = system_error();
    struct thread *self = system_own_thread();
    if (!system_attached_thread() && !self->barred && java) {
        self->barred++;
        if (is_known_to_java()) {
            adopt_java_thread();
        } else {
            attach(self);
        }
        self->barred--;
    }
    system_set_error(game_error);
    return system_attached_thread();
}

void threads_detach(void) {
    system_set_attached_thread(NULL);
    system_own_thread()->barred++;
    if (!bridge.closed) {
        (*java)->DetachCurrentThread(java);
    }
}

bool threads_in_java(void) {
    const struct thread *self = system_attached_thread();
    return self ? self->in_java : is_known_to_java();
}

bool threads_has_java_frames(void) {
    const struct thread *self = system_attached_thread();
    return threads_in_java() || (self && self->guard);
}

bool threads_notify(enum event event) {
    void (*notify)(int64_t) = atomic_load_explicit(&bridge.notify, memory_order_acquire);
    struct thread *self = notify ? threads_attach() : NULL;
    if (!self || self->in_java || !has_stack_for_java(self)) {
        return false;
    }
    int game_error = system_error();
    system_ready_stack();
    self->mxcsr = _mm_getcsr();
    self->in_java = true;
    notify(event);
    self->in_java = false;
    system_set_error(game_error);
    return true;
}
