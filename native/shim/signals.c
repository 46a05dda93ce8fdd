#include "shim/signals.h"

#include "shim/interpose.h"
#include "shim/jvm.h"
#include "shim/threads.h"

#include <errno.h>

static const int SHARED[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGPIPE};

// What the game believes to be installed.
static struct sigaction game_actions[NSIG];
static _Atomic jvm_signal_handler jvm_handler;

REAL(sigaction)
REAL(signal)
REAL(__sysv_signal)

static bool is_shared(int number) {
    for (size_t i = 0; jvm_handler && i < sizeof SHARED / sizeof *SHARED; i++) {
        if (SHARED[i] == number) {
            return true;
        }
    }
    return false;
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
        pthread_sigmask(SIG_BLOCK, &action.sa_mask, NULL);
        if (action.sa_flags & SA_SIGINFO) {
            action.sa_sigaction(number, info, context);
        } else {
            action.sa_handler(number);
        }
    }
}

static bool is_the_jvms(int number, siginfo_t *info, void *context) {
    if (number == SIGPIPE) {
        // Java reports a broken pipe as an exception, and must not end the game over it.
        return attached_thread ? attached_thread->in_java : threads_has_java_frames();
    }
    jvm_signal_handler handler = jvm_handler;
    return handler && handler(number, info, context, false);
}

static void on_signal(int number, siginfo_t *info, void *context) {
    int interrupted_errno = errno;
    bool handled = is_the_jvms(number, info, context);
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
    ours.sa_flags = SA_SIGINFO | SA_NODEFER | SA_RESTART | (game->sa_flags & SA_ONSTACK);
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
            real_sigaction()(SHARED[i], &game_actions[SHARED[i]], NULL);
        }
    }
}

EXPORTED int sigaction(int number, const struct sigaction *action, struct sigaction *previous) {
    if (jvm_is_starting_on_this_thread() && number < SIGRTMIN) {
        // The JVM installs nothing that a game might use: on_signal calls it when there is need.
        if (previous) {
            *previous = (struct sigaction){.sa_handler = SIG_DFL};
        }
        return 0;
    }
    if (!is_shared(number)) {
        return real_sigaction()(number, action, previous);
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
