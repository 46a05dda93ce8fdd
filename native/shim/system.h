// What the shim needs of the operating system.
#pragma once

#include "shim/bridge.h"

#include <jni.h>
#include <stdbool.h>
#include <stdio.h>

// Fills in the system's part of the bridge. Comes before all else here.
void system_prepare(void);

// Counting semaphores, which are safe in a signal handler.
enum cue { CUE_PROGRESS, CUE_FLUSH, CUE_FLUSHED, CUE_NEVER, CUE_COUNT };
void system_cue(enum cue cue);
bool system_await(enum cue cue, int64_t deadline_nanos);

// Runs the function on a new thread, and returns whether that gave the cue of progress in time.
bool system_start_jvm_thread(void (*run)(void), int64_t deadline_nanos);

// Returns why it failed, or NULL.
const char *system_create_jvm(const char *runtime, JavaVMOption *options, size_t count, JavaVM **jvm, JNIEnv **java);

// The JVM has died as it was being created.
void system_forget_jvm(void);

// Whether the JVM is printing to a file of its own, which this C library can write to.
bool system_is_file(FILE *stream);

// The calling thread's record, which starts as zeros.
struct thread *system_own_thread(void);

// That record once the thread is known to the JVM, and NULL until then. Hook stubs read it directly.
struct thread *system_attached_thread(void);
void system_set_attached_thread(struct thread *thread);

// Whether this is a moment at which the calling thread can become the JVM's.
bool system_may_attach(void);

// Makes the stack below the caller ready for Java, which skips pages.
void system_ready_stack(void);

// Fills in the calling thread's stack and errno.
void system_describe_thread(struct thread *thread);

// The calling thread has been attached, and must be detached when it ends.
void system_note_attached(void);
bool system_is_main_thread(void);

// The code that the system's functions leave when they fail.
int system_error(void);
void system_set_error(int error);
