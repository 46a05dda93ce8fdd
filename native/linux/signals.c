#include "linux/signals.h"

#include "linux/escape.h"
#include "linux/interpose.h"
#include "linux/threads.h"
#include "shim/faults.h"
#include "shim/jvm.h"

#include <errno.h>

static const int FAULTS[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL};
static const int SHARED[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGPIPE};

// What the game believes to be installed.
static struct sigaction game_actions[NSIG];
static _Atomic jvm_signal_handler jvm_handler;
static THREAD_LOCAL bool in_game_handler;

REAL(sigaction)
REAL(signal)
REAL(pthread_sigmask)
REAL(sigprocmask)
REAL(__sysv_signal)

static bool is_shared(int number) {
    for (size_t i = 0; jvm_handler && i < sizeof SHARED / sizeof *SHARED; i++) {
        if (SHARED[i] == number) {
            return true;
        }
    }
    return false;
}

void signals_leave_handler(void) {
    if (in_game_handler) {
        in_game_handler = false;
        sigset_t faults;
        sigemptyset(&faults);
        for (size_t i = 0; i < sizeof FAULTS / sizeof *FAULTS; i++) {
            sigaddset(&faults, FAULTS[i]);
        }
        real_pthread_sigmask()(SIG_UNBLOCK, &faults, NULL);
        threads_set_in_fault_handler(false);
    }
}

static void deliver_to_game(int number, siginfo_t *info, void *context) {
    struct sigaction action = game_actions[number];
    bool repeats = number != SIGPIPE && info->si_code > 0;
    if (action.sa_handler == SIG_DFL || (action.sa_handler == SIG_IGN && repeats)) {
        real_signal()(number, SIG_DFL);
        if (!repeats) {
            (void)raise(number);
        }
    } else if (action.sa_handler != SIG_IGN) {
        if (action.sa_flags & SA_RESETHAND) {
            game_actions[number].sa_handler = SIG_DFL;
        }
        if (!(action.sa_flags & SA_NODEFER)) {
            sigaddset(&action.sa_mask, number);
        }
        real_pthread_sigmask()(SIG_BLOCK, &action.sa_mask, NULL);
        in_game_handler = true;
        threads_set_in_fault_handler(true);
        if (action.sa_flags & SA_SIGINFO) {
            action.sa_sigaction(number, info, context);
        } else {
            action.sa_handler(number);
        }
        signals_leave_handler();
    }
}

static bool is_the_jvms(int number, siginfo_t *info, void *context) {
    if (number == SIGPIPE) {
        // Java reports a broken pipe as an exception, and must not end the game over it.
        return threads_in_java();
    }
    jvm_signal_handler handler = jvm_handler;
    return handler && handler(number, info, context, false);
}

static void on_signal(int number, siginfo_t *info, void *context) {
    int interrupted_errno = errno;
    bool fault = number != SIGPIPE && info->si_code > 0;
    uintptr_t *next = (uintptr_t *)&((ucontext_t *)context)->uc_mcontext.gregs[REG_RIP];
    bool handled = (fault && (faults_resume(next, number == SIGILL) || escape_from_fault(info, context))) ||
                   is_the_jvms(number, info, context);
    errno = interrupted_errno;
    if (!handled) {
        jvm_abandon_if_starting("it crashed");
        deliver_to_game(number, info, context);
    }
}

static int install(int number) {
    const struct sigaction *game = &game_actions[number];
    if (number == SIGPIPE && game->sa_handler == SIG_IGN) {
        return real_sigaction()(number, game, NULL); // child processes inherit it
    }
    struct sigaction ours = {.sa_sigaction = on_signal};
    ours.sa_flags =
        SA_SIGINFO | SA_NODEFER | SA_RESTART | (number == SIGSEGV ? SA_ONSTACK : game->sa_flags & SA_ONSTACK);
    return real_sigaction()(number, &ours, NULL);
}

void signals_share_with(jvm_signal_handler handler) {
    for (size_t i = 0; i < sizeof SHARED / sizeof *SHARED; i++) {
        real_sigaction()(SHARED[i], NULL, &game_actions[SHARED[i]]);
        install(SHARED[i]);
    }
    jvm_handler = handler;
}

void signals_stop_sharing(void) {
    if (atomic_exchange(&jvm_handler, NULL)) {
        for (size_t i = 0; i < sizeof SHARED / sizeof *SHARED; i++) {
            // A forked child inherits the traps that are in the code.
            if (SHARED[i] != SIGILL || !bridge.traps) {
                real_sigaction()(SHARED[i], &game_actions[SHARED[i]], NULL);
            }
        }
    }
}

// The kernel ends a process that faults with the signal blocked, and the JVM faults on the game's threads.
static const sigset_t *without_faults(int how, const sigset_t *set, sigset_t *copy) {
    if (!set || how == SIG_UNBLOCK || !jvm_handler) {
        return set;
    }
    *copy = *set;
    for (size_t i = 0; i < sizeof FAULTS / sizeof *FAULTS; i++) {
        sigdelset(copy, FAULTS[i]);
    }
    return copy;
}

EXPORTED int sigaction(int number, const struct sigaction *action, struct sigaction *previous) {
    if (number < SIGRTMIN && (jvm_is_starting_on_this_thread() || (number == SIGCHLD && threads_in_java()))) {
        // The JVM installs nothing that a game might use: on_signal calls it when there is need.
        if (previous) {
            *previous = (struct sigaction){.sa_handler = SIG_DFL};
        }
        return 0;
    }
    if (!is_shared(number)) {
        struct sigaction copy;
        if (action) {
            copy = *action;
            without_faults(SIG_BLOCK, &action->sa_mask, &copy.sa_mask);
        }
        return real_sigaction()(number, action ? &copy : NULL, previous);
    }
    struct sigaction replaced = game_actions[number];
    int result = 0;
    if (action) {
        game_actions[number] = *action;
        result = install(number);
    }
    if (previous) {
        *previous = replaced;
    }
    return result;
}

EXPORTED int pthread_sigmask(int how, const sigset_t *set, sigset_t *previous) {
    sigset_t copy;
    return real_pthread_sigmask()(how, without_faults(how, set, &copy), previous);
}

EXPORTED int sigprocmask(int how, const sigset_t *set, sigset_t *previous) {
    sigset_t copy;
    return real_sigprocmask()(how, without_faults(how, set, &copy), previous);
}

static sighandler_t replace_handler(int number, sighandler_t handler, unsigned flags) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = (int)flags};
    struct sigaction previous;
    return sigaction(number, &action, &previous) == 0 ? previous.sa_handler : SIG_ERR;
}

EXPORTED sighandler_t signal(int number, sighandler_t handler) {
    return is_shared(number) ? replace_handler(number, handler, SA_RESTART) : real_signal()(number, handler);
}

// What `signal` means to a game that was compiled as strict ISO C.
EXPORTED sighandler_t __sysv_signal(int number, sighandler_t handler) {
    return is_shared(number) ? replace_handler(number, handler, SA_RESETHAND | SA_NODEFER)
                             : real___sysv_signal()(number, handler);
}
