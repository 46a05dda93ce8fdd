#include "runtime.h"

TraceNode *call_trace;
const void *array_owner;
List<Object *> contexts;
bool index_out_of_range;

namespace {

struct WatchedLiteral {
    RValue *literal;
    RValue original;
};

List<WatchedLiteral> literals;
int violations[static_cast<int>(Violation::COUNT)];

template <typename T> void expect_cleared(T &state, Violation violation) {
    if (state != T{}) {
        note_violation(violation);
        state = {};
    }
}

} // namespace

void push_context(Object *context) {
    require_game_thread();
    contexts.add(context);
}

void pop_contexts(int count) {
    if (count > contexts.count) {
        die("a pop of the empty context stack");
    }
    contexts.count -= count;
}

void raise_error(const char *format, ...) {
    Text message;
    va_list values;
    va_start(values, format);
    message.add_formatted(format, values);
    va_end(values);
    raise_message(message.get());
}

void raise_message(const char *message) {
    const TraceNode place = call_trace != nullptr ? *call_trace : TraceNode{nullptr, "", 0};
    Array *stack = new_array();
    for (const TraceNode *node = call_trace; node != nullptr; node = node->next) {
        stack->push(string(Text().add("%s (line %d)", node->name, node->line).get()));
    }
    Object *error = new_struct();
    error->set("message", string(message));
    error->set(
        "longMessage",
        string(Text().add("ERROR in action number 1\n%s\n at %s (line %d)", message, place.name, place.line).get()));
    error->set("script", string(place.name));
    error->set("line", real(place.line));
    error->set("stacktrace", value_of(stack));
    throw_value(value_of(error));
}

void recover(int context_count) {
    contexts.count = context_count;
    index_out_of_range = false;
}

const RValue &message_of(const RValue &thrown) {
    const RValue *message = thrown.kind() == OBJECT ? checked(thrown.object)->find("message") : nullptr;
    return message != nullptr ? *message : thrown;
}

void note_violation(Violation violation) {
    violations[static_cast<int>(violation)]++;
}

void watch_literal(RValue *literal) {
    literals.add({literal, *literal});
}

void check_runtime() {
    expect_cleared(index_out_of_range, Violation::STICKY_FLAG);
    expect_cleared(contexts.count, Violation::CONTEXT_STACK);
    expect_cleared(call_trace, Violation::CALL_TRACE);
    expect_cleared(array_owner, Violation::ARRAY_OWNER);
    for (const auto &[literal, original] : literals) {
        if (literal->int64 != original.int64 || literal->kind_word != original.kind_word) {
            note_violation(Violation::LITERALS);
            *literal = original;
        }
        check_value(*literal);
    }
}

void describe_violations(Log &log) {
    const char *const NAMES[] = {"sticky-flag", "context-stack", "call-trace", "array-owner", "draw-state", "literals"};
    for (int i = 0; i < static_cast<int>(Violation::COUNT); i++) {
        if (violations[i] > 0) {
            log.separate(" ").add("%s=%d", NAMES[i], violations[i]);
        }
    }
}
