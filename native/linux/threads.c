#include "linux/threads.h"

#include "shim/jvm.h"
#include "shim/system.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum { IN_FAULT_HANDLER = 0x100 };
static const size_t SIGNAL_STACK_BYTES = (size_t)1 << 20U;

THREAD_LOCAL struct thread *attached_thread;

static THREAD_LOCAL struct thread self;
static THREAD_LOCAL uintptr_t usual_stack_low;
static THREAD_LOCAL void *own_signal_stack;
static pthread_key_t detach_at_thread_exit;

REAL(pthread_create)

// A thread that has run out of stack in a mod's call can be told of that only on another.
static void give_signal_stack(void) {
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && (stack.ss_flags & SS_DISABLE)) {
        stack = (stack_t){.ss_size = SIGNAL_STACK_BYTES};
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
        munmap(own_signal_stack, SIGNAL_STACK_BYTES);
    }
}

static void detach(void *unused) {
    (void)unused;
    take_back_signal_stack();
    threads_detach();
}

void threads_detach_at_exit(void) {
    pthread_key_create(&detach_at_thread_exit, detach);
}

struct thread *system_own_thread(void) {
    return &self;
}

struct thread *system_attached_thread(void) {
    return attached_thread;
}

void system_set_attached_thread(struct thread *thread) {
    attached_thread = thread;
}

void system_describe_thread(struct thread *thread) {
    pthread_attr_t attributes;
    void *bottom = NULL;
    size_t size = 0;
    if (pthread_getattr_np(pthread_self(), &attributes) == 0) {
        pthread_attr_getstack(&attributes, &bottom, &size);
        pthread_attr_destroy(&attributes);
    }
    usual_stack_low = (uintptr_t)bottom + JAVA_STACK_BYTES;
    thread->stack_low = usual_stack_low;
    thread->stack_high = (uintptr_t)bottom + size;
    thread->errno_at = &errno;
}

void system_note_attached(void) {
    pthread_setspecific(detach_at_thread_exit, &self);
    give_signal_stack();
}

bool system_may_attach(void) {
    return true;
}

void system_ready_stack(void) {}

bool system_is_main_thread(void) {
    return gettid() == getpid();
}

int system_error(void) {
    return errno;
}

void system_set_error(int error) {
    errno = error;
}

void threads_set_in_fault_handler(bool inside) {
    self.barred = inside ? self.barred | IN_FAULT_HANDLER : self.barred & ~(unsigned)IN_FAULT_HANDLER;
    self.stack_low = inside ? UINTPTR_MAX : usual_stack_low;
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

EXPORTED int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*start)(void *),
                            void *argument) {
    void *bottom = NULL;
    size_t size = 0;
    pthread_attr_t roomier;
    if (jvm_is_starting_on_this_thread() || threads_in_java()) {
        return create_in_java(thread, attributes, (struct thread_start){start, argument});
    }
    if (attributes && pthread_attr_getstack(attributes, &bottom, &size) == 0) {
        bool brings_own_stack = (uintptr_t)bottom + size != 0;
        if (!brings_own_stack && threads_roomier(size) != size) {
            roomier = *attributes;
            pthread_attr_setstacksize(&roomier, threads_roomier(size));
            attributes = &roomier;
        }
    }
    return real_pthread_create()(thread, attributes, start, argument);
}
