#include "builtins.h"

#include "instances.h"
#include "runtime.h"

struct InlineRow {
    char name[64];
    Routine *routine;
    int32_t argument_count, usage;
};

struct PointerRow {
    const char *name;
    Routine *routine;
    int32_t argument_count, usage;
};

struct Constant {
    const char *name;
    RValue value;
};

// Its header and its named rows look much like the registry's.
List<Constant> constants;
// A variant fills one of the two.
List<InlineRow> inline_rows;
List<PointerRow> pointer_rows;

namespace {

const int GROWTH = 500;
// A real start takes long enough for another thread to see the registry grow and move.
const int GROWTH_MILLIS = 10;

template <typename Row> void append(List<Row> &rows, const Row &row) {
    if (rows.count == rows.capacity) {
        sleep_millis(GROWTH_MILLIS);
        rows.reserve(rows.capacity + GROWTH);
    }
    rows.add(row);
}

template <typename Row> int find_row(const List<Row> &rows, const char *name) {
    for (int i = 0; i < rows.count; i++) {
        if (equal(rows[i].name, name)) {
            return i;
        }
    }
    return -1;
}

void register_constants() {
    const char *const NAMES[] = {"c_white", "c_black", "fa_left", "fa_center", "bm_normal", "bm_add", "vk_space"};
    for (int i = 0; i < 700; i++) {
        constants.add({NAMES[i % (sizeof NAMES / sizeof *NAMES)], real(i)});
    }
}

void register_junk() {
    Routine *routine = inline_rows[0].routine;
    register_builtin("\x01\xfe\x7f", routine, 1);
    register_builtin("texture_preload", nullptr, 1);
    register_builtin("texture_set_priority", routine, 0x7fff0000);
}

int id_of(Object *object) {
    return checked(object)->kind == ObjectKind::INSTANCE ? static_cast<Instance *>(object)->id() : NOONE;
}

} // namespace

__attribute__((noinline)) void register_builtin(const char *name, Routine *routine, int argument_count) {
    if (TRAITS.wrong_argument_counts) {
        argument_count += 2;
    }
    if (TRAITS.inline_builtin_rows) {
        InlineRow row{{}, routine, argument_count, -1};
        memcpy(row.name, name, strlen(name) + 1);
        append(inline_rows, row);
    } else {
        append(pointer_rows, {name, routine, argument_count, -1});
    }
}

void register_builtins() {
    register_constants();
    register_instance_builtins();
    register_game_builtins();
    register_value_builtins();
    if (TRAITS.inline_builtin_rows) {
        register_junk();
    }
    register_drawing_builtins();
    register_sprite_builtins();
    register_filler_builtins();
    register_data_structure_builtins();
    register_audio_builtins();
    register_buffer_builtins();
    register_variable_builtins();
}

int find_builtin(const char *name) {
    return TRAITS.inline_builtin_rows ? find_row(inline_rows, name) : find_row(pointer_rows, name);
}

void call_builtin(int index, RValue *result, Object *self, Object *other, int count, RValue *arguments) {
    Routine *routine = TRAITS.inline_builtin_rows ? inline_rows[index].routine : pointer_rows[index].routine;
    routine(result, self, other, count, arguments);
}

void Call::check(int expected_count) const {
    require_game_thread();
    if (count < 0 || (expected_count != ANY && count != expected_count)) {
        die("%d arguments to a builtin that takes %d", count, expected_count);
    }
    for (int i = 0; i < count; i++) {
        check_value(arguments[i]);
    }
}

const RValue &Call::operator[](int index) const {
    if (index >= count) {
        raise_error("argument %d is missing", index + 1);
    }
    return arguments[index];
}

double Call::number(int index) const {
    if (!(*this)[index].is_number()) {
        raise_error("argument %d incorrect type (%s) expecting a Number", index + 1, type_name(arguments[index]));
    }
    return to_number(arguments[index]);
}

int Call::integer(int index) const {
    double value = number(index);
    return value > INT32_MIN && value <= INT32_MAX ? static_cast<int>(value) : INT32_MIN;
}

const char *Call::text(int index) const {
    if ((*this)[index].kind() != STRING) {
        raise_error("argument %d incorrect type (%s) expecting a String", index + 1, type_name(arguments[index]));
    }
    return arguments[index].string->text;
}

Array *Call::array(int index) const {
    if ((*this)[index].kind() != ARRAY) {
        raise_error("argument %d incorrect type (%s) expecting an Array", index + 1, type_name(arguments[index]));
    }
    return arguments[index].array;
}

int Call::id(int index, Tag tag) const {
    if ((*this)[index].kind() == HANDLE && arguments[index].handle.tag != tag) {
        raise_error("argument %d is a reference of another type", index + 1);
    }
    return integer(index);
}

int Call::target(int index) const {
    const RValue &value = (*this)[index];
    if (value.kind() == OBJECT) {
        return id_of(value.object);
    }
    int target = id(index, value.kind() == HANDLE && value.handle.tag == Tag::OBJECT ? Tag::OBJECT : Tag::INSTANCE);
    if (target == SELF || target == OTHER) {
        return id_of(target == SELF ? self : other);
    }
    return target;
}
