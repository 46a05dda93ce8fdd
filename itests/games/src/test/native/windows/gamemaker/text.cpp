#include "text.h"

#include "objects.h"

extern "C" int __stdio_common_vsprintf(uint64_t options, char *buffer, size_t size, const char *format, void *locale,
                                       va_list values);

namespace {

// Containers may hold themselves.
const int DEEPEST = 8;

void add_number(Log &log, double number) {
    bool whole = number > -1e18 && number < 1e18 && number == static_cast<double>(static_cast<int64_t>(number));
    log.add(whole ? "%.0f" : "%.2f", number);
}

void add_array(Log &log, Array *array, int depth) {
    log.add("[ ");
    for (int i = 0; i < array->length(); i++) {
        log.add("%s", i == 0 ? "" : ",").add_value(array->items()[i], depth + 1);
    }
    log.add(" ]");
}

void add_object(Log &log, Object *object, int depth) {
    if (object->kind == ObjectKind::METHOD) {
        log.add("function");
        return;
    }
    log.add("{ ");
    const char *separator = "";
    for (const Variable &variable : object->variables) {
        log.add("%s%s : ", separator, variable.name).add_value(variable.value, depth + 1);
        separator = ", ";
    }
    log.add(" }");
}

} // namespace

int format_into(char *buffer, size_t size, const char *format, va_list values) {
    const uint64_t STANDARD_SNPRINTF = 2;
    return __stdio_common_vsprintf(STANDARD_SNPRINTF, buffer, size, format, nullptr, values);
}

Log &Log::add(const char *format, ...) {
    va_list values;
    va_start(values, format);
    add_formatted(format, values);
    va_end(values);
    return *this;
}

Log &Log::add_formatted(const char *format, va_list values) {
    int length = format_into(nullptr, 0, format, values);
    if (characters.count + length >= characters.capacity) {
        characters.reserve(2 * (characters.count + length) + 1);
    }
    characters.count += format_into(characters.end(), length + 1, format, values);
    return *this;
}

Log &Log::add_value(const RValue &value, int depth) {
    if (depth > DEEPEST) {
        return add("...");
    }
    check_value(value);
    switch (value.kind()) {
    case STRING:
        return add(depth == 0 ? "%s" : "\"%s\"", value.string->text);
    case BOOL:
        return add(value.real > 0.5 ? "true" : "false");
    case INT64:
        return add("%lld", value.int64);
    case POINTER:
        return add("%p", value.pointer);
    case ARRAY:
        add_array(*this, value.array, depth);
        return *this;
    case OBJECT:
        add_object(*this, value.object, depth);
        return *this;
    case REAL:
    case INT32:
    case HANDLE:
        add_number(*this, to_number(value));
        return *this;
    default:
        return add("undefined");
    }
}
