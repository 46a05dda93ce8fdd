#include "assets.h"

List<ObjectType> object_types;
List<Room> rooms;
List<Sprite> sprites;
List<Sound> sounds;

namespace {

const Placement PLACEMENTS[] = {
    {RM_FIRST, OBJ_PLAYER, 100, 100},    {RM_FIRST, OBJ_ENEMY_BIG, 100, 400}, {RM_FIRST, OBJ_ENEMY_BIG, 150, 400},
    {RM_FIRST, OBJ_ENEMY_BIG, 200, 400}, {RM_FIRST, OBJ_HUD, 900, 0},         {RM_FIRST, OBJ_GHOST, 900, 550},
    {RM_SECOND, OBJ_PLAYER, 100, 100},   {RM_SECOND, OBJ_MENU, 900, 0},       {RM_SECOND, OBJ_MENU, 900, 50},
};

const char *numbered(const char *stem, int number) {
    return duplicate(Text().add("%s_%d", stem, number).get());
}

void load_objects() {
    object_types.add({"obj_actor"});
    object_types.add({"obj_player", OBJ_ACTOR, SPR_PLAYER});
    object_types.add({"obj_enemy_big", OBJ_ACTOR, SPR_ENEMY});
    object_types.add({"obj_hud"});
    object_types.add({.name = "obj_ghost", .visible = false});
    object_types.add({"obj_menu"});
    for (int i = 0; i < filler_objects; i++) {
        object_types.add({numbered("obj_prop", i)});
    }
}

void load_rooms() {
    rooms.add({"rm_title"});
    rooms.add({"rm_first"});
    rooms.add({"rm_second"});
    for (int i = 0; i < filler_rooms; i++) {
        rooms.add({numbered("rm_level", i)});
    }
    for (const Placement &placement : PLACEMENTS) {
        rooms[placement.room].placements.add(placement);
    }
}

void bind_event(Events &events, const char *event, const Function *function) {
    if (equal(event, "Create_0")) {
        events.create = function;
    } else if (equal(event, "Destroy_0")) {
        events.destroy = function;
    } else if (equal(event, "Step_0")) {
        events.step = function;
    } else if (equal(event, "Draw_0")) {
        events.draw = function;
    } else if (equal(event, "Draw_64")) {
        events.draw_gui = function;
    } else if (const char *other = after("Collision_", event)) {
        events.collision = function;
        events.collides_with = find_asset(object_types, other);
    }
}

} // namespace

void load_assets() {
    load_objects();
    load_rooms();
    sprites.add({"spr_player", 16, 16, 1, 4, 5});
    sprites.add({"spr_enemy", 32, 32, 1, 0, 0});
    while (sprites.count < TRAITS.sprites) {
        sprites.add({numbered("spr_tile", sprites.count), 8, 8, 1, 0, 0});
    }
    sounds.add({"snd_hit"});
    sounds.add({"snd_music"});
    while (sounds.count < TRAITS.sounds) {
        sounds.add({numbered("snd_effect", sounds.count)});
    }
}

bool are_assets_loaded() {
    return rooms.count > 0;
}

void require_assets() {
    if (!are_assets_loaded()) {
        die("an asset added before the game's own");
    }
}

void bind_events(ObjectType &type) {
    if (type.has_bound_events) {
        return;
    }
    type.has_bound_events = true;
    Text prefix;
    prefix.add("Object_%s_", type.name);
    for (const Function *function : functions) {
        if (const char *event = after(prefix.get(), function->name())) {
            bind_event(type.events, event, function);
        }
    }
}
