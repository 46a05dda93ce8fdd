// The game's scripts, as the compiler would make them of GML.
#include "builtins.h"
#include "compiled.h"
#include "exception.h"

RValue string_literals[LITERAL_COUNT];
RValue ten = with_rubbish(real(10)), one = with_rubbish(real(1));
int audio_play_sound_index;

struct SaveFileError {
    int code;
};

void initialise_compiled_code() {
    watch_literal(&ten);
    watch_literal(&one);
    if constexpr (!OLDER_CODE) {
        for (int i = 0; i < LITERAL_COUNT; i++) {
            create_constant_string(&string_literals[i], LITERAL_TEXTS[i]);
            watch_literal(&string_literals[i]);
        }
    }
    audio_play_sound_index = find_builtin("audio_play_sound");
}

namespace {

INLINED RValue sum(const RValue &left, const RValue &right) {
    if (left.kind() == STRING) {
        return string(Text().add("%s%s", to_text(left), to_text(right)).get());
    }
    return real(to_number(left) + to_number(right));
}

} // namespace

SCRIPT(gml_GlobalScript_scr_library) {
    ENTER_SCRIPT;
    write(globals, "score", real(0));
    write(globals, "title", literal(STAND_IN));
    write(globals, "frames", real(0));
    return result;
}

SCRIPT(gml_Script_scr_add) {
    ENTER_SCRIPT;
    return frame.give(sum(frame.argument(0), frame.argument(1)));
}

SCRIPT(gml_Script_scr_damage) {
    ENTER_SCRIPT;
    return frame.give(real(to_number(frame.argument(0)) * 2));
}

SCRIPT(gml_Script_scr_greet) {
    ENTER_SCRIPT;
    return frame.give(sum(Local(literal(HELLO)), frame.argument(0)));
}

SCRIPT(gml_Script_scr_echo) {
    ENTER_SCRIPT;
    return frame.give(copy_of(frame.argument(0)));
}

SCRIPT(gml_Script_scr_count_arguments) {
    ENTER_SCRIPT;
    return frame.give(real(count));
}

SCRIPT(gml_Script_scr_make_array) {
    ENTER_SCRIPT;
    Array *array = new_array();
    for (int i = 0; i < to_number(frame.argument(0)); i++) {
        array->push(string(Text().add("item %d", i).get()));
    }
    return frame.give(value_of(array));
}

SCRIPT(gml_Script_scr_make_struct) {
    ENTER_SCRIPT;
    Object *made = new_struct();
    push_context(made);
    Array *list = new_array();
    list->push(real(1));
    list->push(real(2));
    write(made, "a", real(1));
    write(made, "text", string("fresh"));
    write(made, "list", value_of(list));
    pop_contexts(1);
    return frame.give(value_of(made));
}

SCRIPT(gml_Script_scr_names) {
    ENTER_SCRIPT;
    Array *names = new_array();
    names->push(string("Grace"));
    return frame.give(value_of(names));
}

SCRIPT(gml_Script_scr_store) {
    ENTER_SCRIPT;
    write(globals, "stored", copy_of(frame.argument(0)));
    return result;
}

SCRIPT(gml_Script_scr_overwrite_argument) {
    ENTER_SCRIPT;
    if (count > 0) {
        replace(*arguments[0], string("overwritten"));
    }
    return frame.give(copy_of(frame.argument(0)));
}

SCRIPT(gml_Script_scr_self_hp) {
    ENTER_SCRIPT;
    return frame.give(read(self, "hp"));
}

SCRIPT(gml_Script_scr_other_hp) {
    ENTER_SCRIPT;
    return frame.give(read(other, "hp"));
}

// The method that the player's Create event binds. Its real name is no identifier.
SCRIPT(gml_Script_anon_42_obj_player) {
    ScriptFrame frame("gml_Script_anon@42@obj_player", __LINE__, self, result, count, arguments);
    return frame.give(read(self, "hp"));
}

SCRIPT(gml_Script_scr_outer) {
    ENTER_SCRIPT;
    Local number(copy_of(frame.argument(0)));
    return frame.give(call(gml_Script_scr_add, self, other, number, one));
}

SCRIPT(gml_Script_scr_on_struct) {
    ENTER_SCRIPT;
    Object *made = new_struct();
    push_context(made);
    write(made, "hp", real(7));
    frame.give(call(gml_Script_scr_self_hp, made, self));
    pop_contexts(1);
    return result;
}

SCRIPT(gml_Script_scr_recurse) {
    ENTER_SCRIPT;
    double depth = to_number(frame.argument(0));
    if (depth <= 0) {
        return frame.give(real(0));
    }
    Local less(with_rubbish(real(depth - 1)));
    return frame.give(sum(Local(call(gml_Script_scr_recurse, self, other, less)), one));
}

SCRIPT(gml_Script_scr_error_inner) {
    ENTER_SCRIPT;
    Local held(string("held while it fails"));
    push_context(self);
    frame.give(read(globals, "missing"));
    pop_contexts(1);
    return result;
}

SCRIPT(gml_Script_scr_error) {
    ENTER_SCRIPT;
    push_context(self);
    frame.give(call(gml_Script_scr_error_inner, self, other));
    pop_contexts(1);
    return result;
}

SCRIPT(gml_Script_scr_throw) {
    ENTER_SCRIPT;
    throw_value(copy_of(frame.argument(0)));
}

SCRIPT(gml_Script_scr_rethrow) {
    ENTER_SCRIPT;
    Local text(literal(THROWN_AGAIN));
    try {
        return frame.give(call(gml_Script_scr_throw, self, other, text));
    } catch (const YYGMLException &) {
        throw;
    }
}

SCRIPT(gml_Script_scr_foreign) {
    ENTER_SCRIPT;
    throw SaveFileError{7};
}

SCRIPT(gml_Script_scr_crash_inner) {
    ENTER_SCRIPT;
    push_context(self);
    const double *volatile nowhere = nullptr;
    frame.give(real(*nowhere)); // NOLINT(clang-analyzer-core.NullDereference)
    pop_contexts(1);
    return result;
}

SCRIPT(gml_Script_scr_crash) {
    ENTER_SCRIPT;
    return frame.give(call(gml_Script_scr_crash_inner, self, other));
}

SCRIPT(gml_Script_scr_bad_index) {
    ENTER_SCRIPT;
    Array *array = new_array();
    array->grow(2);
    frame.give(read_element(array, 5));
    if (index_out_of_range) {
        raise_error("Variable Index [5] out of range [2]");
    }
    return result;
}

SCRIPT(gml_Script_scr_guarded) {
    ENTER_SCRIPT;
    int context_count = contexts.count;
    try {
        frame.give(call(gml_Script_scr_error, self, other));
    } catch (YYGMLException &exception) {
        recover(context_count);
        frame.give(copy_of(message_of(exception.thrown.value)));
        exception.thrown.finish();
    }
    return result;
}

SCRIPT(gml_Script_scr_present) {
    ENTER_SCRIPT;
    present();
    return result;
}

SCRIPT(gml_Script_scr_play_hit) {
    ENTER_SCRIPT;
    RValue values[] = {with_rubbish(handle(Tag::SOUND, SND_HIT)), ten, boolean(false)};
    call_builtin(audio_play_sound_index, result, self, other, 3, values);
    return result;
}
