// The runner's throw and its catch.
#include "exception.h"

#include "runtime.h"

void throw_value(RValue owned) {
    throw YYGMLException{{owned}};
}

bool attempt(void (*action)(void *), void *subject, Log &message) {
    int context_count = contexts.count; // NOLINT(clang-analyzer-deadcode.DeadStores): the analyser sees no catch
    try {
        action(subject);
        return true;
    } catch (YYGMLException &exception) {
        message.add_value(message_of(exception.thrown.value));
        exception.thrown.finish();
    } catch (...) {
        message.add("a foreign exception");
    }
    recover(context_count);
    return false;
}
