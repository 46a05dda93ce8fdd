#include "shim/session.h"

#include "common/java_runtime.h"
#include "common/log.h"
#include "shim/escape.h"
#include "shim/faults.h"
#include "shim/jvm.h"
#include "shim/signals.h"
#include "shim/threads.h"

#include <cpuid.h>
#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const int64_t HOLD_NANOS = 30 * INT64_C(1000000000);

struct bridge bridge = {
    .size = sizeof bridge,
    .version = BRIDGE_VERSION,
    .attach_thread = threads_attach,
    .guarded_call = guarded_call,
    .replay = escape_replay,
    .discard_exception = escape_discard_exception,
    .checked_load = checked_load,
    .checked_store = checked_store,
    .checked_exchange = checked_exchange,
    .checked_read = checked_read,
    .checked_write = checked_write,
};

static struct path runtime;
static struct strings options;
// Exists while a game that will open a control endpoint runs, so that `hotgraft ctl` knows to wait for it.
static struct path control_promise;
static _Atomic pid_t game;

static void add_launch_options(const struct claim *claim) {
    strings_add(&options, "-Dhotgraft.install=%s", claim->install.text);
    strings_add(&options, "-Dhotgraft.home=%s", claim->home.text);
    strings_add(&options, "-Dhotgraft.game=%s", claim->executable.text);
    strings_add(&options, "-Dhotgraft.control=%s", claim->control ? "true" : "false");
    for (size_t i = 0; i < claim->commands.count; i++) {
        strings_add(&options, "-Dhotgraft.exec.%zu=%s", i, claim->commands.items[i]);
    }
    strings_add(&options, "-XX:ErrorFile=%s/logs/jvm-crash.log", claim->home.text);
    struct path extra = path_of("%s", getenv("HOTGRAFT_JVM_OPTIONS") ? getenv("HOTGRAFT_JVM_OPTIONS") : "");
    char *rest = NULL;
    for (char *option = strtok_r(extra.text, " ", &rest); option; option = strtok_r(NULL, " ", &rest)) {
        strings_add(&options, "%s", option);
    }
}

static void promise_control(const char *home) {
    control_promise = path_of("%s/run/%d.control", home, getpid());
    path_make_folders(path_parent(control_promise.text).text);
    FILE *file = fopen(control_promise.text, "we");
    if (file) {
        (void)fclose(file);
    }
}

static void choose_runtime(const struct claim *claim) {
    struct java_search search = java_find(claim->install.text, JAVA_TO_RUN);
    runtime = search.found;
    if (!runtime.text[0]) {
        log_unmodded("Java %d or later was not found.%s Unpack Hotgraft again with its runtime folder, "
                     "or install Java and set JAVA_HOME.",
                     OLDEST_JAVA, search.passed_over.text);
        return;
    }
    log_info("Using the Java runtime in %s.%s", runtime.text, search.passed_over.text);
    java_options_add(&options, path_of("%s/lib/game", claim->install.text).text, runtime.text);
    add_launch_options(claim);
    if (claim->control) {
        promise_control(claim->home.text);
    }
}

void session_prepare(const struct claim *claim) {
    bool first_run = !path_exists(claim->home.text);
    if (!log_open(claim->home.text, claim->executable.text)) {
        log_unmodded("the folder %s cannot be written (%s). Choose another with --home.", claim->home.text,
                     strerror(errno));
    } else {
        if (first_run && claim->default_home) {
            dprintf(STDERR_FILENO, "Hotgraft: Put mods for this game in %s/mods\n", claim->home.text);
        }
        choose_runtime(claim);
    }
    claim_erase_launch();
}

// The JVM's other threads do not exist in the child, so Java could wait for them for ever.
static void leave_java_behind(void) {
    bridge.closed = true;
    signals_stop_sharing();
}

// XSAVE's area ends with the last of the parts that stubs keep.
static int64_t wide_state_bytes(void) {
    enum { XSAVE_LEAF = 0xd, AVX = 2, UPPER_SIXTEEN_ZMM = 7 };
    unsigned size = 0;
    unsigned offset = 0;
    unsigned unused = 0;
    if (__builtin_cpu_supports("avx")) {
        int last = __builtin_cpu_supports("avx512f") ? UPPER_SIXTEEN_ZMM : AVX;
        __get_cpuid_count(XSAVE_LEAF, last, &size, &offset, &unused, &unused);
    }
    return (int64_t)offset + size;
}

void session_begin(void) {
    if (!runtime.text[0]) {
        return;
    }
    bridge.log_start_nanos = log_start_nanos();
    bridge.hold_deadline_nanos = monotonic_nanos() + HOLD_NANOS;
    bridge.thread_slot = (char *)&attached_thread - (char *)__builtin_thread_pointer();
    bridge.wide_state_bytes = wide_state_bytes();
    pthread_atfork(NULL, NULL, leave_java_behind);

    const char *failure = jvm_start(runtime.text, options, bridge.hold_deadline_nanos);
    if (failure) {
        unlink(control_promise.text);
        log_unmodded("Java in %s failed, because %s. %s", runtime.text, failure,
                     getenv("HOTGRAFT_JVM_OPTIONS") ? "Check HOTGRAFT_JVM_OPTIONS." : "Unpack Hotgraft again.");
        return;
    }
    game = getpid();
    threads_notify(EVENT_HOLD);
}

void session_end(bool stop_mods) {
    pid_t self = getpid();
    if (!atomic_compare_exchange_strong(&game, &self, 0)) {
        return;
    }
    bridge.closed = true;
    if (stop_mods && !threads_has_java_frames()) {
        threads_notify(EVENT_STOP);
    }
    jvm_flush();
    unlink(control_promise.text);
}
