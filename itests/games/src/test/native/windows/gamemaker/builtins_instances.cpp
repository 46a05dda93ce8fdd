// Builtins on objects and their instances.
#include "builtins.h"
#include "instances.h"
#include "runtime.h"

namespace {

RValue id_value(Instance *instance) {
    return handle(Tag::INSTANCE, instance != nullptr ? instance->id() : NOONE);
}

const ObjectType *type_of(const Call &call) {
    int index = call.id(0, Tag::OBJECT);
    return object_types.has(index) ? &object_types[index] : nullptr;
}

Instance *self_instance(const Call &call) {
    // As in a real runner, a null self is an access violation.
    if (call.self->kind != ObjectKind::INSTANCE) {
        raise_error("this function needs an instance as self");
    }
    return static_cast<Instance *>(checked(call.self));
}

RValue count(int target) {
    int found = 0;
    for (Instance *instance : instances) {
        found += instance->matches(target) ? 1 : 0;
    }
    return real(found);
}

RValue create(const Call &call) {
    int object = call.id(3, Tag::OBJECT);
    if (!object_types.has(object)) {
        raise_error("Creating an instance of a non-existing object: %d", object);
    }
    return id_value(create_instance(object, call.number(0), call.number(1), call.number(2)));
}

void destroy(const Call &call) {
    int target = call.count > 0 ? call.target(0) : self_instance(call)->id();
    bool runs_event = call.count < 2 || call.truth(1);
    for (int i = 0; i < instances.count; i++) {
        if (instances[i]->matches(target) || instances[i]->id() == target) {
            destroy_instance(instances[i], runs_event);
        }
    }
}

Instance *at_position(double x, double y, int target) {
    for (Instance *instance : instances) {
        if (instance->matches(target) && instance->covers(x, y)) {
            return instance;
        }
    }
    return nullptr;
}

Instance *nearest(double x, double y, int target) {
    Instance *best = nullptr;
    double least = 0;
    for (Instance *instance : instances) {
        double distance = (instance->x - x) * (instance->x - x) + (instance->y - y) * (instance->y - y);
        if (instance->matches(target) && (best == nullptr || distance < least)) {
            best = instance;
            least = distance;
        }
    }
    return best;
}

bool is_place_free(const Instance *self, double x, double y) {
    for (const Instance *instance : instances) {
        if (instance->is_present() && self->would_touch(x, y, *instance)) {
            return false;
        }
    }
    return true;
}

void deactivate(int target) {
    for (Instance *instance : instances) {
        instance->active = instance->active && !instance->matches(target);
    }
}

RValue parent_of(const ObjectType *type) {
    if (type == nullptr) {
        return real(-1);
    }
    return type->parent == NO_PARENT ? real(NO_PARENT) : handle(Tag::OBJECT, type->parent);
}

void register_objects() {
    add<1>("object_exists", [](const Call &call) { return boolean(type_of(call) != nullptr); });
    add<1>("object_get_name",
           [](const Call &call) { return string(type_of(call) != nullptr ? type_of(call)->name : "<undefined>"); });
    add<1>("object_get_parent", [](const Call &call) { return parent_of(type_of(call)); });
    add<1>("object_get_visible",
           [](const Call &call) { return boolean(type_of(call) != nullptr && type_of(call)->visible); });
}

} // namespace

void register_instance_builtins() {
    add<2>("place_free", [](const Call &call) {
        return boolean(is_place_free(self_instance(call), call.number(0), call.number(1)));
    });
    add<1>("instance_number", [](const Call &call) { return count(call.target(0)); });
    // It gives a typed handle in older runners too.
    add<2>("instance_find", [](const Call &call) {
        Instance *instance = find_instance(call.target(0), call.integer(1));
        return instance != nullptr ? typed_handle(Tag::INSTANCE, instance->id()) : id_value(nullptr);
    });
    add<1>("instance_exists", [](const Call &call) {
        return boolean(call[0].kind() != UNDEFINED && find_instance(call.target(0)) != nullptr);
    });
    add<4>("instance_create_depth", [](const Call &call) { return create(call); });
    add<ANY>("instance_destroy", [](const Call &call) { destroy(call); });
    add<3>("instance_position",
           [](const Call &call) { return id_value(at_position(call.number(0), call.number(1), call.target(2))); });
    add<3>("instance_nearest",
           [](const Call &call) { return id_value(nearest(call.number(0), call.number(1), call.target(2))); });
    add<1>("instance_deactivate_object", [](const Call &call) { deactivate(call.target(0)); });
    add<0>("instance_activate_all", [](const Call &) {
        for (Instance *instance : instances) {
            instance->active = true;
        }
    });
    add<1>("@@GetInstance@@", [](const Call &call) {
        int target = call.target(0);
        Instance *instance = target >= FIRST_INSTANCE_ID ? instance_by_id(target) : find_instance(target);
        return instance != nullptr ? value_of(instance) : real(NOONE);
    });
    register_objects();
}
