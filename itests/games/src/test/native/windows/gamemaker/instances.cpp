#include "instances.h"

#include "runtime.h"

List<Instance *> instances;

namespace {

// Every instance with a sprite has a box of this size, to the right and down from its position.
const double BOX = 32;
const int BUCKETS = 512;

struct IdNode {
    IdNode *previous, *next;
    int32_t id;
    Instance *instance;
};

struct Bucket {
    IdNode *first, *last;
};

struct IdMap {
    Bucket *buckets;
    int32_t mask, count;

    Bucket &bucket(int id) const { return buckets[id & mask]; }
};

int next_id = FIRST_INSTANCE_ID;

} // namespace

// With internal linkage the optimiser would take it apart.
IdMap id_map;

namespace {

IdNode *find_node(int id) {
    IdNode *node = id_map.buckets != nullptr ? id_map.bucket(id).first : nullptr;
    while (node != nullptr && node->id != id) {
        node = node->next;
    }
    return node;
}

void add_to_map(Instance *instance) {
    if (id_map.buckets == nullptr) {
        id_map = {static_cast<Bucket *>(allocate(BUCKETS * sizeof(Bucket))), BUCKETS - 1, 0};
    }
    Bucket &bucket = id_map.bucket(instance->id());
    auto *node = new (Use::PLAIN) IdNode{bucket.last, nullptr, instance->id(), instance};
    (bucket.last != nullptr ? bucket.last->next : bucket.first) = node;
    bucket.last = node;
    id_map.count++;
}

void remove_from_map(int id) {
    Bucket &bucket = id_map.bucket(id);
    IdNode *node = find_node(id);
    (node->previous != nullptr ? node->previous->next : bucket.first) = node->next;
    (node->next != nullptr ? node->next->previous : bucket.last) = node->previous;
    deallocate(node);
    id_map.count--;
}

double *coordinate(Instance &instance, const char *name) {
    if (equal(name, "x")) {
        return &instance.x;
    }
    if (equal(name, "y")) {
        return &instance.y;
    }
    return equal(name, "depth") ? &instance.depth : nullptr;
}

bool read_built_in(Instance &instance, const char *name, RValue &value) {
    if (const double *number = coordinate(instance, name)) {
        value = real(*number);
    } else if (equal(name, "id")) {
        value = handle(Tag::INSTANCE, instance.id());
    } else if (equal(name, "object_index")) {
        value = handle(Tag::OBJECT, instance.object_index());
    } else if (equal(name, "sprite_index")) {
        value = handle(Tag::SPRITE, instance.sprite);
    } else if (equal(name, "visible")) {
        value = boolean(instance.visible);
    } else {
        return false;
    }
    return true;
}

bool write_built_in(Instance &instance, const char *name, const RValue &value) {
    if (double *number = coordinate(instance, name)) {
        *number = to_number(value);
    } else if (equal(name, "id") || equal(name, "object_index")) {
        raise_error("Unable to set the read-only variable %s", name);
    } else if (equal(name, "sprite_index")) {
        instance.sprite = static_cast<int>(to_number(value));
    } else if (equal(name, "visible")) {
        instance.visible = to_number(value) > 0.5;
    } else {
        return false;
    }
    return true;
}

} // namespace

bool Instance::matches(int target) {
    if (!is_present()) {
        return false;
    }
    for (int object = object_index(); object != NO_PARENT; object = object_types[object].parent) {
        if (object == target) {
            return true;
        }
    }
    return target == ALL || target == id();
}

bool Instance::covers(double point_x, double point_y) const {
    return sprite != NO_SPRITE && point_x >= x && point_x < x + BOX && point_y >= y && point_y < y + BOX;
}

bool Instance::would_touch(double at_x, double at_y, const Instance &other) const {
    return this != &other && sprite != NO_SPRITE && other.sprite != NO_SPRITE && __builtin_fabs(at_x - other.x) < BOX &&
           __builtin_fabs(at_y - other.y) < BOX;
}

void Instance::run(const Function *event, Object *other) {
    if (event != nullptr) {
        event->event(this, other);
    }
}

Instance *create_instance(int object, double x, double y, double depth) {
    ObjectType &type = object_types[object];
    bind_events(type);
    Instance *instance = instances.add(new (Use::INSTANCE) Instance(&type, x, y, depth));
    instance->id() = next_id++;
    add_to_map(instance);
    instance->run(type.events.create, instance);
    return instance;
}

void destroy_instance(Instance *instance, bool runs_event) {
    if (!instance->destroyed) {
        instance->destroyed = true;
        instance->run(runs_event ? instance->type->events.destroy : nullptr, instance);
    }
}

void free_destroyed_instances() {
    int kept = 0;
    for (Instance *instance : instances) {
        if (instance->destroyed) {
            remove_from_map(instance->id());
            instance->free_contents();
            deallocate(instance);
        } else {
            instances[kept++] = instance;
        }
    }
    instances.count = kept;
}

Instance *instance_by_id(int id) {
    const IdNode *node = find_node(id);
    return node != nullptr ? node->instance : nullptr;
}

Instance *find_instance(int target, int number) {
    for (Instance *instance : instances) {
        if (instance->matches(target) && number-- == 0) {
            return instance;
        }
    }
    return nullptr;
}

bool read_variable(Object *object, const char *name, RValue &value) {
    if (checked(object)->kind == ObjectKind::INSTANCE && read_built_in(static_cast<Instance &>(*object), name, value)) {
        return true;
    }
    const RValue *found = object->find(name);
    if (found != nullptr) {
        value = share(*found);
    }
    return found != nullptr;
}

void write_variable(Object *object, const char *name, const RValue &value) {
    if (checked(object)->kind != ObjectKind::INSTANCE ||
        !write_built_in(static_cast<Instance &>(*object), name, value)) {
        object->set(name, share(value));
    }
}
