// Which of the game's threads may enter Java, and when.
#pragma once

#include "shim/bridge.h"

#include <jni.h>
#include <stdbool.h>

// What the JVM's guard zones, class loading and a handler need. With less, an upcall would abort the process.
#define JAVA_STACK_BYTES ((size_t)256 << 10U)

void threads_serve(JavaVM *jvm);

// The size to give a new thread's stack, so that it has room for Java. That costs address space only, and its hooks
// would be skipped otherwise.
size_t threads_roomier(size_t stack_bytes);

// For a thread that `threads_attach` has attached, as it ends.
void threads_detach(void);

// Attaches the calling thread to the JVM. NULL if it cannot run Java here.
struct thread *threads_attach(void);

// Sets up a thread that the JVM made, which is in Java unless it is inside a guarded call.
struct thread *adopt_java_thread(void);

// Whether the innermost code on this thread is the JVM's. Safe in a signal handler.
bool threads_in_java(void);

// Whether this thread is the JVM's own, or has Java frames anywhere on its stack. Safe in a signal handler.
bool threads_has_java_frames(void);

// Calls Java on this thread, and returns whether that was possible here.
bool threads_notify(enum event event);
