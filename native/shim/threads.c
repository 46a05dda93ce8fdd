#include "shim/threads.h"

#include "shim/jvm.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>
#include <xmmintrin.h>

// What the JVM's guard zones, class loading and a handler need. With less, an upcall would abort the process.
static const size_t JAVA_STACK_BYTES = (size_t)256 << 10U;
static const size_t SMALL_STACK_BYTES = (size_t)1 << 20U;

THREAD_LOCAL struct thread *attached_thread;

static THREAD_LOCAL struct thread self;
static THREAD_LOCAL bool attaching_or_ended;
static THREAD_LOCAL bool in_fault_handler;
static THREAD_LOCAL uintptr_t usual_stack_low;
static THREAD_LOCAL void *own_signal_stack;
static JavaVM *_Atomic java;
static pthread_key_t detach_at_thread_exit;

REAL(pthread_create)

// A thread that has run out of stack in a mod's call can be told of that only on another.
static void give_signal_stack(void) {
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && (stack.ss_flags & SS_DISABLE)) {
        stack = (stack_t){.ss_size = SMALL_STACK_BYTES};
        stack.ss_sp = mmap(NULL, stack.ss_size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_STACK, -1, 0);
        if (stack.ss_sp != MAP_FAILED && sigaltstack(&stack, NULL) == 0) {
            own_signal_stack = stack.ss_sp;
        }
    }
}

static void take_back_signal_stack(void) {
    stack_t stack;
    if (own_signal_stack && sigaltstack(NULL, &stack) == 0 &&
        (stack.ss_sp != own_signal_stack || sigaltstack(&(stack_t){.ss_flags = SS_DISABLE}, NULL) == 0)) {
        munmap(own_signal_stack, SMALL_STACK_BYTES);
    }
}

static void detach(void *unused) {
    (void)unused;
    take_back_signal_stack();
    attached_thread = NULL;
    attaching_or_ended = true;
    if (!bridge.closed) {
        (*java)->DetachCurrentThread(java);
    }
}

void threads_serve(JavaVM *jvm) {
    pthread_key_create(&detach_at_thread_exit, detach);
    java = jvm;
}

static void describe_self(void) {
    pthread_attr_t attributes;
    void *bottom = NULL;
    size_t size = 0;
    if (pthread_getattr_np(pthread_self(), &attributes) == 0) {
        pthread_attr_getstack(&attributes, &bottom, &size);
        pthread_attr_destroy(&attributes);
    }
    usual_stack_low = (uintptr_t)bottom + JAVA_STACK_BYTES;
    self.stack_low = usual_stack_low;
    self.stack_high = (uintptr_t)bottom + size;
    self.errno_at = &errno;
    self.mxcsr = MXCSR_DEFAULT;
}

// False also on a coroutine's or a signal handler's stack, of which the JVM knows nothing.
static bool has_stack_for_java(void) {
    uintptr_t here = (uintptr_t)__builtin_frame_address(0);
    return here > self.stack_low && here < self.stack_high;
}

static bool is_known_to_java(void) {
    void *environment = NULL;
    return java && (*java)->GetEnv(java, &environment, JNI_VERSION_21) == JNI_OK;
}

struct thread *adopt_java_thread(void) {
    describe_self();
    self.in_java = true;
    attached_thread = &self;
    return &self;
}

static void attach_self(void) {
    if (!self.errno_at) {
        describe_self();
    }
    if (!has_stack_for_java()) {
        bridge.skipped_calls++;
        return;
    }
    // Attached here and not by the first upcall: that aborts on failure, and detaches even in a forked child.
    void *environment = NULL;
    JavaVMAttachArgs arguments = {JNI_VERSION_21, gettid() == getpid() ? "game main" : NULL, NULL};
    if ((*java)->AttachCurrentThreadAsDaemon(java, &environment, &arguments) == JNI_OK) {
        pthread_setspecific(detach_at_thread_exit, &self);
        give_signal_stack();
        attached_thread = &self;
    }
}

struct thread *threads_attach(void) {
    if (!attached_thread && !attaching_or_ended && !in_fault_handler && java) {
        int game_errno = errno;
        attaching_or_ended = true;
        if (is_known_to_java()) {
            adopt_java_thread();
        } else {
            attach_self();
        }
        attaching_or_ended = false;
        errno = game_errno;
    }
    return attached_thread;
}

void threads_set_in_fault_handler(bool inside) {
    in_fault_handler = inside;
    self.stack_low = inside ? UINTPTR_MAX : usual_stack_low;
}

bool threads_in_java(void) {
    return attached_thread ? self.in_java : is_known_to_java();
}

bool threads_has_java_frames(void) {
    return threads_in_java() || self.guard;
}

void threads_notify(enum event event) {
    void (*notify)(int64_t) = atomic_load_explicit(&bridge.notify, memory_order_acquire);
    if (!notify || !threads_attach() || self.in_java || !has_stack_for_java()) {
        return;
    }
    int game_errno = errno;
    self.mxcsr = _mm_getcsr();
    self.in_java = true;
    notify(event);
    self.in_java = false;
    errno = game_errno;
}

struct thread_start {
    void *(*function)(void *);
    void *argument;
};

static void *start_in_java(void *allocated) {
    adopt_java_thread();
    struct thread_start start = *(struct thread_start *)allocated;
    free(allocated);
    return start.function(start.argument);
}

// The JVM's collector and its like are no Java threads, and a hook that they run into must not try to attach them.
static int create_in_java(pthread_t *thread, const pthread_attr_t *attributes, struct thread_start start) {
    struct thread_start *copy = malloc(sizeof *copy);
    if (!copy) {
        return EAGAIN;
    }
    *copy = start;
    int failure = real_pthread_create()(thread, attributes, start_in_java, copy);
    if (failure) {
        free(copy);
    }
    return failure;
}

// Gives a small thread room for Java. That costs address space only, and its hooks would be skipped otherwise.
EXPORTED int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*start)(void *),
                            void *argument) {
    void *bottom = NULL;
    size_t size = 0;
    pthread_attr_t roomier;
    if (jvm_is_starting_on_this_thread() || threads_in_java()) {
        return create_in_java(thread, attributes, (struct thread_start){start, argument});
    }
    if (attributes && java && pthread_attr_getstack(attributes, &bottom, &size) == 0) {
        bool brings_own_stack = (uintptr_t)bottom + size != 0;
        if (!brings_own_stack && size != 0 && size < SMALL_STACK_BYTES) {
            roomier = *attributes;
            pthread_attr_setstacksize(&roomier, size + 2 * JAVA_STACK_BYTES);
            attributes = &roomier;
        }
    }
    return real_pthread_create()(thread, attributes, start, argument);
}
