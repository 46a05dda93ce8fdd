// The game's events and creation code, as the compiler would make them of GML.
#include "compiled.h"
#include "drawing.h"

namespace {

INLINED void increment(Object *scope, const char *name) {
    Local value;
    write(scope, name, real(read_variable(scope, name, value) ? to_number(value) + 1 : 1));
}

} // namespace

EVENT(gml_Object_obj_player_Create_0) {
    ENTER_EVENT;
    write(self, "hp", real(100));
    write(self, "name", literal(ADA));
    Array *items = new_array();
    items->push(real(1));
    items->push(literal(TWO));
    write(self, "items", value_of(items));
    Object *stats = new_struct();
    write(stats, "level", real(3));
    write(self, "stats", value_of(stats));
    write(self, "steps", real(0));
    write(self, "pokes", real(0));
    RValue id = real(to_number(read(self, "id")));
    write(self, "on_hit", value_of(new_method(functions[find_script("anon@42@obj_player")], id)));
}

EVENT(gml_Object_obj_player_Step_0) {
    ENTER_EVENT;
    increment(self, "steps");
    write(globals, "last_damage", call(gml_Script_scr_damage, self, other, ten));
    Local names(call(gml_Script_scr_names, self, other));
}

EVENT(gml_Object_obj_player_Other_10) {
    ENTER_EVENT;
    increment(self, "pokes");
    write(self, "poked_by", read(other, "id"));
}

EVENT(gml_Object_obj_player_Collision_obj_enemy_big) {
    ENTER_EVENT;
    write(self, "hit_by", read(other, "id"));
}

EVENT(gml_Object_obj_enemy_big_Create_0) {
    ENTER_EVENT;
    write(self, "hp", real(30));
}

EVENT(gml_Object_obj_enemy_big_Destroy_0) {
    ENTER_EVENT;
    increment(globals, "kills");
}

EVENT(gml_Object_obj_hud_Draw_64) {
    ENTER_EVENT;
    set_draw_state({0x123456, 0.5, 1, 1, 2, {SOURCE_ALPHA, ONE, ONE, ZERO}});
}

EVENT(gml_Object_obj_ghost_Draw_64) {
    ENTER_EVENT;
    increment(self, "draws");
}

EVENT(gml_Object_obj_menu_Draw_64) {
    ENTER_EVENT;
    set_draw_state({0x654321, 0.25, 0, 2, 1, {ZERO, INVERSE_SOURCE_COLOR, ONE, ONE}});
}

EVENT(gml_RoomCC_rm_first_5_Create) {
    ENTER_EVENT;
    write(self, "haunts", boolean(true));
}

EVENT(gml_Room_rm_first_Create) {
    ENTER_EVENT;
    increment(globals, "visits");
}
