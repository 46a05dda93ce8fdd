// Builtins on numbers, strings, arrays and methods.
#include "builtins.h"
#include "instances.h"
#include "runtime.h"

namespace {

uint32_t random_state = 1;

double next_random() {
    random_state = random_state * 1664525 + 1013904223;
    return random_state / 4294967296.0;
}

double clamp(double value, double lowest, double highest) {
    double raised = value < lowest ? lowest : value;
    return raised > highest ? highest : raised;
}

// In days since the end of 1899. Years that start in March have the leap day last.
RValue create_datetime(const Call &call) {
    int year = call.integer(0) - (call.integer(1) <= 2 ? 1 : 0);
    int month = (call.integer(1) + 9) % 12;
    int days = 365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + call.integer(2) - 693900;
    return real(days + (call.number(3) * 3600 + call.number(4) * 60 + call.number(5)) / 86400);
}

RValue count_characters(const Call &call) {
    int count = 0;
    for (const char *byte = call.text(0); *byte != '\0'; byte++) {
        count += (*byte & 0xc0) != 0x80 ? 1 : 0;
    }
    return real(count);
}

RValue to_upper_case(const Call &call) {
    Text upper;
    for (char &character : upper.add("%s", call.text(0)).characters) {
        character = character >= 'a' && character <= 'z' ? static_cast<char>(character - 'a' + 'A') : character;
    }
    return string(upper.get());
}

RValue parse_json(const Call &call) {
    if (equal(call.text(0), "[]")) {
        return value_of(new_array());
    }
    if (!equal(call.text(0), "{}")) {
        raise_error("JSON parse error");
    }
    return value_of(new_struct());
}

RValue create_array(const Call &call) {
    int length = call.count > 0 ? call.integer(0) : 0;
    if (length < 0) {
        raise_error("array_create :: the size is negative");
    }
    Array *array = new_array();
    for (int i = 0; i < length; i++) {
        array->push(call.count > 1 ? share(call[1]) : real(0));
    }
    return value_of(array);
}

const Function *function_at(const Call &call, int index) {
    if (is_method(call[index])) {
        return static_cast<Method *>(call[index].object)->function;
    }
    int id = call.id(index, Tag::SCRIPT);
    if (id < FIRST_SCRIPT_ID || !functions.has(id - FIRST_SCRIPT_ID) ||
        after("Script_", functions[id - FIRST_SCRIPT_ID]->name()) == nullptr) {
        raise_error("script %d does not exist", id);
    }
    return functions[id - FIRST_SCRIPT_ID];
}

RValue bind_method(const Call &call) {
    const Function *function = function_at(call, 1);
    const RValue &owner = call[0];
    bool as_it_is = owner.kind() == UNDEFINED || (owner.kind() == OBJECT && owner.object->kind != ObjectKind::INSTANCE);
    return value_of(new_method(function, as_it_is ? owner : real(call.target(0))));
}

Object *self_for(const Call &call) {
    RValue bound = is_method(call[0]) ? static_cast<Method *>(call[0].object)->bound : RValue{};
    if (bound.kind() != REAL) {
        return bound.kind() == OBJECT ? bound.object : call.self;
    }
    Instance *instance = instance_by_id(static_cast<int>(bound.real));
    if (instance == nullptr) {
        raise_error("Unable to find instance %.0f", bound.real);
    }
    return instance;
}

// The script gets copies, since it may assign to its arguments.
struct CopiedArguments {
    List<RValue> values;
    List<RValue *> pointers;

    explicit CopiedArguments(const Call &call) {
        for (int i = 1; i < call.count; i++) {
            values.add(share(call[i]));
        }
        for (RValue &value : values) {
            pointers.add(&value);
        }
    }

    ~CopiedArguments() {
        for (RValue &value : values) {
            release(value);
        }
        values.discard();
        pointers.discard();
    }
};

RValue execute_script(const Call &call) {
    const Function *function = function_at(call, 0);
    Object *self = self_for(call);
    CopiedArguments copies(call);
    Local result;
    function->script(self, self == call.self ? call.other : call.self, &result, copies.pointers.count,
                     copies.pointers.items);
    return share(result);
}

void register_numbers() {
    add<1>("abs", [](const Call &call) { return real(__builtin_fabs(call.number(0))); });
    add<3>("clamp", [](const Call &call) { return real(clamp(call.number(0), call.number(1), call.number(2))); });
    add<1>("random", [](const Call &call) { return real(call.number(0) * next_random()); });
    add<4>("point_distance", [](const Call &call) {
        double across = call.number(2) - call.number(0);
        double down = call.number(3) - call.number(1);
        return real(__builtin_sqrt(across * across + down * down));
    });
    add<6>("date_create_datetime", [](const Call &call) { return create_datetime(call); });
}

void register_strings() {
    add<1>("typeof", [](const Call &call) { return string(type_name(call[0])); });
    add<1>("string", [](const Call &call) {
        return string(Text().add("%s", call[0].kind() == HANDLE ? "ref " : "").add_value(call[0]).get());
    });
    add<1>("string_length", [](const Call &call) { return count_characters(call); });
    add<1>("string_upper", [](const Call &call) { return to_upper_case(call); });
    add<1>("json_parse", [](const Call &call) { return parse_json(call); });
}

void register_arrays() {
    add<ANY>("array_create", [](const Call &call) { return create_array(call); });
    add<1>("array_length",
           [](const Call &call) { return real(call[0].kind() == ARRAY ? call.array(0)->length() : 0); });
    add<2>("array_get", [](const Call &call) {
        RValue element = read_element(call.array(0), call.integer(1));
        if (index_out_of_range) {
            raise_error("array_get :: Index [%d] out of range [%d]", call.integer(1), call.array(0)->length());
        }
        return element;
    });
    add<3>("array_set", [](const Call &call) {
        write_element(call.array(0), call.integer(1), call[2]);
        if (index_out_of_range) {
            raise_error("array_set :: Index [%d] out of range [%d]", call.integer(1), call.array(0)->length());
        }
    });
    add<ANY>("array_push", [](const Call &call) {
        Array *array = call.array(0);
        for (int i = 1; i < call.count; i++) {
            array->push(share(call[i]));
        }
    });
}

} // namespace

void register_value_builtins() {
    register_numbers();
    register_strings();
    register_arrays();
    add<1>("is_method", [](const Call &call) { return boolean(is_method(call[0])); });
    add<2>("method", [](const Call &call) { return bind_method(call); });
    add<ANY>("script_execute", [](const Call &call) { return execute_script(call); });
}
