// Which of the game's threads may enter Java, and when.
#pragma once

#include "shim/bridge.h"
#include "shim/interpose.h"

#include <jni.h>
#include <stdbool.h>

// NULL until this thread is known to the JVM. Hook stubs read it directly.
extern THREAD_LOCAL struct thread *attached_thread;

void threads_serve(JavaVM *jvm);

// Attaches the calling thread to the JVM. NULL if it cannot run Java here.
struct thread *threads_attach(void);

// Sets up a thread that the JVM made, which is in Java unless it is inside a guarded call.
struct thread *adopt_java_thread(void);

// Whether the innermost code on this thread is the JVM's. Safe in a signal handler.
bool threads_in_java(void);

// While set, this thread does not enter Java: its fault signals are blocked, and it may hold the allocator's lock.
void threads_set_in_fault_handler(bool inside);

// Whether this thread is the JVM's own, or has Java frames anywhere on its stack. Safe in a signal handler.
bool threads_has_java_frames(void);

// Calls Java on this thread, if that is possible here.
void threads_notify(enum event event);
