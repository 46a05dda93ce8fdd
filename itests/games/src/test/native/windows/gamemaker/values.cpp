#include "values.h"

#include "objects.h"
#include "runtime.h"
#include "traits.h"

namespace {

void set_string(RValue *value, const char *text, bool is_constant) {
    value->string = new (Use::STRING) String{text, 1, static_cast<uint32_t>(strlen(text)), is_constant};
    value->kind_word = STRING;
}

// Poison reads as a negative count.
String *checked(String *string) {
    if (string == nullptr || string->references <= 0) {
        die("a use of a freed string");
    }
    return string;
}

} // namespace

void check_value(const RValue &value) {
    if (value.kind() == STRING) {
        if (checked(value.string)->length != strlen(value.string->text)) {
            die("a string of the wrong length");
        }
    } else if (value.kind() == ARRAY && !is_live(value.array, Use::ARRAY)) {
        die("a use of a collected array");
    } else if (value.kind() == OBJECT) {
        checked(value.object);
    } else if (value.kind() > HANDLE && value.kind() != UNSET) {
        die("a value of kind %x", value.kind());
    }
}

void drop_reference(RValue *value) {
    require_game_thread();
    if (value->kind() == STRING && --checked(value->string)->references == 0) {
        if (!value->string->is_constant) {
            deallocate(value->string->text);
        }
        deallocate(value->string);
    } else if (value->kind() == ARRAY && TRAITS.copy_on_write) {
        check_value(*value);
        value->array->references()--;
    }
}

void take_reference(RValue *destination, const RValue *source) {
    require_game_thread();
    check_value(*source);
    if (source->kind() == STRING) {
        source->string->references++;
    } else if (source->kind() == ARRAY && TRAITS.copy_on_write) {
        source->array->references()++;
    }
    if (source->is_reference()) {
        destination->pointer = source->pointer;
    }
}

void copy_value(RValue *destination, const RValue *source) {
    replace(*destination, share(*source));
}

RValue share(const RValue &value) {
    RValue shared = value;
    take_reference(&shared, &value);
    return shared;
}

void create_string(RValue *value, const char *text) {
    set_string(value, duplicate(text), false);
}

void create_constant_string(RValue *value, const char *text) {
    set_string(value, text, true);
}

RValue handle(Tag tag, int index) {
    return TRAITS.typed_handles ? typed_handle(tag, index) : real(index);
}

const char *type_name(const RValue &value) {
    const char *const NAMES[] = {"number",  "string",  "array", "ptr",     "unknown", "undefined", "struct",  "int32",
                                 "unknown", "unknown", "int64", "unknown", "null",    "bool",      "unknown", "ref"};
    if (is_method(value)) {
        return "method";
    }
    return value.kind() <= HANDLE ? NAMES[value.kind()] : "unknown";
}

double to_number(const RValue &value) {
    switch (value.kind()) {
    case REAL:
    case BOOL:
        return value.real;
    case INT32:
    case HANDLE:
        return value.int32;
    case INT64:
        return static_cast<double>(value.int64);
    default:
        raise_error("unable to convert %s to a number", type_name(value));
    }
}

const char *to_text(const RValue &value) {
    if (value.kind() != STRING) {
        raise_error("unable to convert %s to a string", type_name(value));
    }
    return checked(value.string)->text;
}
