#pragma once

#include "assets.h"

enum { SELF = -1, OTHER = -2, ALL = -3, NOONE = -4, GLOBAL = -5, FIRST_INSTANCE_ID = 100000 };

struct Instance : Object {
    int64_t created_at = 0;
    ObjectType *type;
    // The id is one of these, and which one depends on the runner's age.
    int32_t words[10] = {};
    double x, y, depth;
    int sprite;
    bool visible;
    bool active = true, destroyed = false;

    Instance(ObjectType *type, double x, double y, double depth)
        : Object(ObjectKind::INSTANCE), type(type), x(x), y(y), depth(depth), sprite(type->sprite),
          visible(type->visible) {}

    int32_t &id() { return words[TRAITS.older_records ? 9 : 7]; }
    int object_index() const { return static_cast<int>(type - object_types.items); }
    bool is_present() const { return active && !destroyed; }
    // The target is an id, an object with its children, or all.
    bool matches(int target);
    bool covers(double point_x, double point_y) const;
    bool would_touch(double at_x, double at_y, const Instance &other) const;
    void run(const Function *event, Object *other);
};

// Deactivated ones too, and those destroyed in this step.
extern List<Instance *> instances;

Instance *create_instance(int object, double x, double y, double depth);
void destroy_instance(Instance *instance, bool runs_event);
// For when no GML runs.
void free_destroyed_instances();
// It finds a deactivated one too.
Instance *instance_by_id(int id);
Instance *find_instance(int target, int number = 0);

// These serve an instance's built-in variables too. The value read is the caller's, and the one written is lent.
bool read_variable(Object *object, const char *name, RValue &value);
void write_variable(Object *object, const char *name, const RValue &value);
