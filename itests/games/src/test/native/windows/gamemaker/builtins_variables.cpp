// Builtins on the variables of instances, structs and the global scope.
#include "builtins.h"
#include "instances.h"
#include "runtime.h"

namespace {

// Null for an instance that does not exist.
Object *scope_of(const Call &call) {
    if (call[0].kind() == OBJECT) {
        return call[0].object;
    }
    switch (call.integer(0)) {
    case SELF:
        return checked(call.self);
    case OTHER:
        return checked(call.other);
    case GLOBAL:
        return globals;
    default:
        int target = call.target(0);
        return target >= FIRST_INSTANCE_ID ? instance_by_id(target) : find_instance(target);
    }
}

Object *struct_of(const Call &call) {
    Object *scope = scope_of(call);
    if (scope == nullptr) {
        raise_error("argument 1 incorrect type (%s) expecting a Struct", type_name(call[0]));
    }
    return scope;
}

RValue get(Object *scope, const char *name) {
    RValue value;
    if (scope != nullptr) {
        read_variable(scope, name, value);
    }
    return value;
}

void set(Object *scope, const char *name, const RValue &value) {
    if (scope != nullptr) {
        write_variable(scope, name, value);
    }
}

RValue exists(Object *scope, const char *name) {
    Local value;
    return boolean(scope != nullptr && read_variable(scope, name, value));
}

RValue names(const Object *scope) {
    Array *array = new_array();
    if (scope != nullptr) {
        for (const Variable &variable : scope->variables) {
            array->push(string(variable.name));
        }
    }
    return value_of(array);
}

} // namespace

void register_variable_builtins() {
    add<2>("variable_instance_get", [](const Call &call) { return get(scope_of(call), call.text(1)); });
    add<3>("variable_instance_set", [](const Call &call) { set(scope_of(call), call.text(1), call[2]); });
    add<2>("variable_instance_exists", [](const Call &call) { return exists(scope_of(call), call.text(1)); });
    add<1>("variable_instance_get_names", [](const Call &call) { return names(scope_of(call)); });
    add<2>("variable_struct_get", [](const Call &call) { return get(struct_of(call), call.text(1)); });
    add<3>("variable_struct_set", [](const Call &call) { set(struct_of(call), call.text(1), call[2]); });
    add<2>("variable_struct_exists", [](const Call &call) { return exists(struct_of(call), call.text(1)); });
    add<1>("variable_struct_get_names", [](const Call &call) { return names(struct_of(call)); });
    add<1>("variable_global_get", [](const Call &call) { return get(globals, call.text(0)); });
    add<2>("variable_global_set", [](const Call &call) { set(globals, call.text(0), call[1]); });
    add<1>("variable_global_exists", [](const Call &call) { return exists(globals, call.text(0)); });
    if (TRAITS.has_global_scope) {
        add<0>("@@GlobalScope@@", [](const Call &) { return value_of(globals); });
    }
}
