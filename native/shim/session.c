#include "shim/session.h"

#include "common/home.h"
#include "common/java_runtime.h"
#include "common/launch.h"
#include "common/log.h"
#include "common/os.h"
#include "common/rules.h"
#include "shim/escape.h"
#include "shim/faults.h"
#include "shim/jvm.h"
#include "shim/system.h"
#include "shim/threads.h"

#include <cpuid.h>
#include <errno.h>
#include <string.h>
#include <unistd.h>

static const int64_t HOLD_NANOS = 30 * INT64_C(1000000000);

struct bridge bridge = {
    .size = sizeof bridge,
    .version = BRIDGE_VERSION,
    .attach_thread = threads_attach,
    .guarded_call = guarded_call,
    .replay = escape_replay,
    .discard_escape = escape_discard,
    .checked_load = checked_load,
    .checked_store = checked_store,
    .checked_exchange = checked_exchange,
    .checked_read = checked_read,
    .checked_write = checked_write,
};

static struct path home, runtime, run_name;
static struct strings options;
// Exists while a game that will open a control endpoint runs, so that `hotgraft ctl` knows to wait for it.
static struct path control_promise;
static _Atomic pid_t game;

static void add_launch_options(const struct claim *claim) {
    strings_add(&options, "-Dhotgraft.install=%s", claim->install.text);
    strings_add(&options, "-Dhotgraft.home=%s", home.text);
    strings_add(&options, "-Dhotgraft.game=%s", claim->executable.text);
    strings_add(&options, "-Dhotgraft.control=%s", os_variable(LAUNCH_CONTROL) ? "true" : "false");
    const char *command = NULL;
    for (int i = 0; (command = os_variable(path_of(LAUNCH_EXEC "%d", i).text)); i++) {
        strings_add(&options, "-Dhotgraft.exec.%d=%s", i, command);
    }
    strings_add(&options, "-XX:ErrorFile=%s/logs/jvm-crash.log", os_path_for_java(home.text).text);
    struct strings extra = strings_split(os_variable("HOTGRAFT_JVM_OPTIONS"), " ");
    strings_add_all(&options, extra.items);
    strings_free(extra);
}

static void promise_control(void) {
    control_promise = path_of("%s/run/%s.control", home.text, run_name.text);
    path_make_folders(path_parent(control_promise.text).text);
    FILE *file = os_open(control_promise.text, "w");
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
    if (os_variable(LAUNCH_CONTROL)) {
        promise_control();
    }
}

struct path session_prepare(const struct claim *claim) {
    home = home_of(claim->executable.text);
    run_name = claim->run_name;
    bool first_run = !path_exists(home.text);
    struct path refusal = rules_refusal(claim->install.text, claim->executable.text, claim->arguments);
    if (!log_open(home.text, claim->executable.text)) {
        log_unmodded("the folder %s cannot be written (%s). Choose another with --home.", home.text, strerror(errno));
    } else if (refusal.text[0]) {
        log_unmodded("%s", refusal.text);
    } else {
        if (first_run) {
            home_introduce(home.text);
        }
        choose_runtime(claim);
    }
    return runtime.text[0] ? path_of("%s/run", home.text) : (struct path){""};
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
    system_prepare();
    bridge.log_start_nanos = log_start_nanos();
    bridge.hold_deadline_nanos = monotonic_nanos() + HOLD_NANOS;
    bridge.run_name = run_name.text;
    bridge.wide_state_bytes = wide_state_bytes();

    const char *failure = jvm_start(runtime.text, options, bridge.hold_deadline_nanos);
    if (failure) {
        os_remove(control_promise.text);
        log_unmodded("Java in %s failed, because %s. %s", runtime.text, failure,
                     os_variable("HOTGRAFT_JVM_OPTIONS") ? "Check HOTGRAFT_JVM_OPTIONS." : "Unpack Hotgraft again.");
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
    os_remove(control_promise.text);
}
