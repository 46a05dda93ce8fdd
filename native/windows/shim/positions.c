// Where the other threads are. Java cannot ask that: with one of its own threads suspended, it might wait for ever.
#include "windows/shim/interpose.h"

// Writes each one's next instruction, as far as there is room, and returns how many there are.
EXPORTED size_t hotgraft_thread_positions(uint64_t *positions, size_t room) {
    LONG(NTAPI * next_thread)
    (HANDLE, HANDLE, ACCESS_MASK, ULONG, ULONG, HANDLE *) =
        (void *)GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "NtGetNextThread");
    const ACCESS_MASK access = THREAD_SUSPEND_RESUME | THREAD_GET_CONTEXT | THREAD_QUERY_LIMITED_INFORMATION;
    size_t count = 0;
    HANDLE thread = NULL;
    for (HANDLE next = NULL; next_thread(GetCurrentProcess(), thread, access, 0, 0, &next) == 0; thread = next) {
        if (thread) {
            CloseHandle(thread);
        }
        if (GetThreadId(next) != GetCurrentThreadId() && SuspendThread(next) != (DWORD)-1) {
            CONTEXT context = {.ContextFlags = CONTEXT_CONTROL};
            if (GetThreadContext(next, &context) && count++ < room) {
                positions[count - 1] = context.Rip;
            }
            ResumeThread(next);
        }
    }
    CloseHandle(thread);
    return count;
}
