#include "objects.h"

#include "data_structures.h"
#include "instances.h"
#include "runtime.h"
#include "text.h"

Object *globals;

namespace {

const int LONGEST_ARRAY = 1 << 24;

List<Object *> collectable;
// Marked, while its contents are not yet.
List<Object *> pending;
uint32_t current_visit;

// An array that a dying container holds may have died before it.
void release_if_live(RValue &value) {
    if (value.kind() != ARRAY || is_live(value.array, Use::ARRAY)) {
        release(value);
    }
}

struct ArrayObject : Object {
    Array *array;
    int capacity = 0;

    explicit ArrayObject(Array *array) : Object(ObjectKind::ARRAY), array(array) {}

    void mark_contents() override {
        for (int i = 0; i < array->length(); i++) {
            mark(array->items()[i]);
        }
    }

    void free_contents() override {
        for (int i = 0; i < array->length(); i++) {
            release_if_live(array->items()[i]);
        }
        deallocate(array->items());
        deallocate(array);
    }
};

void sweep() {
    int kept = 0;
    for (Object *object : collectable) {
        if (object->visit == current_visit) {
            collectable[kept++] = object;
        } else {
            object->free_contents();
            deallocate(object);
        }
    }
    collectable.count = kept;
}

} // namespace

void Object::mark_contents() {
    for (const Variable &variable : variables) {
        mark(variable.value);
    }
}

void Object::free_contents() {
    for (Variable &variable : variables) {
        deallocate(variable.name);
        release_if_live(variable.value);
    }
    variables.discard();
}

RValue *Object::find(const char *name) const {
    for (Variable &variable : variables) {
        if (equal(variable.name, name)) {
            return &variable.value;
        }
    }
    return nullptr;
}

void Object::set(const char *name, RValue owned) {
    if (RValue *value = find(name)) {
        replace(*value, owned);
    } else {
        variables.add({duplicate(name), owned});
    }
}

void Method::mark_contents() {
    Object::mark_contents();
    mark(bound);
}

void Array::grow(int wanted) {
    int &capacity = static_cast<ArrayObject *>(object())->capacity;
    List<RValue> list{items(), length(), capacity};
    while (list.count < wanted) {
        list.add(real(0));
    }
    items() = list.items;
    length() = list.count;
    capacity = list.capacity;
}

void Array::push(RValue owned) {
    grow(length() + 1);
    items()[length() - 1] = owned;
}

Object *new_struct() {
    return collectable.add(new (Use::STRUCT) Object(ObjectKind::STRUCT));
}

Object *new_method(const Function *function, RValue bound) {
    return collectable.add(new (Use::STRUCT) Method(function, bound));
}

Array *new_array() {
    auto *array = new (Use::ARRAY) Array{};
    array->object() = collectable.add(new (Use::PLAIN) ArrayObject(array));
    if (TRAITS.copy_on_write) {
        array->owner() = array_owner;
        array->references() = 1;
    }
    return array;
}

Object *checked(Object *object) {
    if (!is_live(object, Use::STRUCT) && !is_live(object, Use::INSTANCE)) {
        die("a use of what is no live struct or instance");
    }
    return object;
}

RValue read_element(Array *array, int index) {
    if (index < 0 || index >= array->length()) {
        index_out_of_range = true;
        return {};
    }
    return index_out_of_range ? RValue{} : share(array->items()[index]);
}

void write_element(Array *array, int index, const RValue &value) {
    if (index < 0 || index >= LONGEST_ARRAY) {
        index_out_of_range = true;
    } else if (!index_out_of_range) {
        array->grow(index + 1);
        copy_value(&array->items()[index], &value);
    }
}

void mark(Object *object) {
    if (object->visit != current_visit) {
        object->visit = current_visit;
        pending.add(object);
    }
}

// Instances are roots by themselves, and a variable may still point at a destroyed one.
void mark(const RValue &value) {
    if (value.kind() == ARRAY) {
        check_value(value);
        mark(value.array->object());
    } else if (value.kind() == OBJECT && is_live(value.object, Use::STRUCT)) {
        mark(value.object);
    }
}

void collect_garbage() {
    current_visit++;
    mark(globals);
    for (Instance *instance : instances) {
        mark(instance);
    }
    for (Object *context : contexts) {
        mark(value_of(context));
    }
    mark_data_structures();
    while (pending.count > 0) {
        pending[--pending.count]->mark_contents();
    }
    sweep();
}
