// The state that running GML keeps in the runner, GML's errors, and the checks that none has left that state wrong.
#pragma once

#include "objects.h"
#include "text.h"

struct TraceNode {
    TraceNode *next;
    const char *name;
    int line;
};

extern "C" {
extern TraceNode *call_trace;
extern const void *array_owner;
// What is pushed is safe from the collector.
void push_context(Object *context);
void pop_contexts(int count);
}

extern List<Object *> contexts;
// Once it is set every array access fails, and only a catch in GML clears it.
extern bool index_out_of_range;

[[noreturn]] void raise_error(const char *format, ...) PRINTF_LIKE(1);
[[noreturn]] void raise_message(const char *message);
// The exception takes over the caller's reference.
[[noreturn]] void throw_value(RValue owned);
// What a catch in GML does about the calls that the throw has skipped.
void recover(int context_count);
// An error's message, or any other thrown value itself. It is only lent.
const RValue &message_of(const RValue &thrown);
// Returns whether the action has ended without an exception. If not, it adds the message.
bool attempt(void (*action)(void *), void *subject, Log &message);

enum class Violation { STICKY_FLAG, CONTEXT_STACK, CALL_TRACE, ARRAY_OWNER, DRAW_STATE, LITERALS, COUNT };

void note_violation(Violation violation);
void watch_literal(RValue *literal);
// For when no GML runs. It counts what is wrong and repairs it.
void check_runtime();
void describe_violations(Log &log);
