// The game's objects, rooms, sprites and sounds. There are none until they are loaded.
#pragma once

#include "functions.h"
#include "text.h"

enum { OBJ_ACTOR, OBJ_PLAYER, OBJ_ENEMY_BIG, OBJ_HUD, OBJ_GHOST, OBJ_MENU, NO_PARENT = -100 };
enum { RM_TITLE, RM_FIRST, RM_SECOND };
enum { SPR_PLAYER, SPR_ENEMY, NO_SPRITE = -1 };
enum { SND_HIT, SND_MUSIC };

struct Events {
    const Function *create, *destroy, *step, *draw, *draw_gui, *collision;
    int collides_with;
};

struct ObjectType {
    const char *name;
    int parent = NO_PARENT;
    int sprite = NO_SPRITE;
    bool visible = true;
    bool has_bound_events = false;
    Events events = {};
};

struct Placement {
    int room, object;
    double x, y;
};

struct Room {
    const char *name;
    List<Placement> placements = {};
};

struct Sprite {
    const char *name;
    int width, height, frames, x_origin, y_origin;
    bool exists = true;
    // Loading a picture resets these.
    int left = 0, top = 0, right = width - 1, bottom = height - 1, speed = 1, speed_type = 1;
};

struct Sound {
    const char *name;
    bool exists = true;
};

extern List<ObjectType> object_types;
extern List<Room> rooms;
extern List<Sprite> sprites;
extern List<Sound> sounds;

template <typename Asset> int find_asset(const List<Asset> &assets, const char *name) {
    for (int i = 0; i < assets.count; i++) {
        if (equal(assets[i].name, name)) {
            return i;
        }
    }
    return -1;
}

inline bool sprite_exists(int index) {
    return sprites.has(index) && sprites[index].exists;
}

void load_assets();
bool are_assets_loaded();
// An asset made earlier would take a slot that the game is about to fill.
void require_assets();
void bind_events(ObjectType &type);
// Adds the sounds played since the last call.
void describe_played(Log &log);
