// Linux's part in letting threads into Java.
#pragma once

#include "linux/interpose.h"
#include "shim/threads.h"

// See system_attached_thread.
extern THREAD_LOCAL struct thread *attached_thread;

void threads_detach_at_exit(void);

// While set, this thread does not enter Java: its fault signals are blocked, and it may hold the allocator's lock.
void threads_set_in_fault_handler(bool inside);
