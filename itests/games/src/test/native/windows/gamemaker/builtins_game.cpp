// Builtins on the game as a whole, its rooms and its surroundings.
#include "assets.h"
#include "builtins.h"
#include "data_structures.h"
#include "game.h"
#include "runtime.h"

namespace {

const int SPEED_IN_FRAMES = 0;

RValue find_any_asset(const char *name) {
    if (int index = find_asset(object_types, name); index >= 0) {
        return handle(Tag::OBJECT, index);
    }
    if (int index = find_asset(sprites, name); sprite_exists(index)) {
        return handle(Tag::SPRITE, index);
    }
    if (int index = find_asset(sounds, name); index >= 0) {
        return handle(Tag::SOUND, index);
    }
    if (int index = find_asset(rooms, name); index >= 0) {
        return handle(Tag::ROOM, index);
    }
    int script = are_assets_loaded() ? find_script(name) : -1;
    return script >= 0 ? handle(Tag::SCRIPT, FIRST_SCRIPT_ID + script) : real(-1);
}

// Frames a second to microseconds a frame, or back.
double convert_speed(double speed, int unit) {
    return unit == SPEED_IN_FRAMES ? speed : 1e6 / speed;
}

void register_rooms() {
    add<1>("room_exists", [](const Call &call) { return boolean(rooms.has(call.id(0, Tag::ROOM))); });
    add<1>("room_get_name", [](const Call &call) {
        int room = call.id(0, Tag::ROOM);
        return string(rooms.has(room) ? rooms[room].name : "<undefined>");
    });
    add<1>("room_goto", [](const Call &call) {
        int room = call.id(0, Tag::ROOM);
        if (!rooms.has(room)) {
            raise_error("Unexisting room number: %d", room);
        }
        next_room = room;
    });
}

void register_surroundings() {
    add<1>("device_mouse_x", [](const Call &call) { return real(call.integer(0) == 0 ? mouse_position().x : 0); });
    add<1>("device_mouse_y", [](const Call &call) { return real(call.integer(0) == 0 ? mouse_position().y : 0); });
    add<0>("display_get_gui_width", [](const Call &) { return real(WINDOW_WIDTH); });
    add<0>("display_get_gui_height", [](const Call &) { return real(WINDOW_HEIGHT); });
    add<1>("file_exists", [](const Call &call) {
        char first = 0;
        return boolean(read_file_start(call.text(0), &first, 1) >= 0);
    });
    add<0>("os_get_info", [](const Call &) {
        int map = create_map();
        set_in_map(map, Local(string("video_d3d11_swapchain")), {.pointer = swap_chain(), .kind_word = POINTER});
        return handle(Tag::MAP, map);
    });
    // There is no network, so both fail as they would without one.
    add<1>("network_create_socket", [](const Call &) { return real(-1); });
    add<5>("network_send_udp", [](const Call &) { return real(-1); });
}

} // namespace

void register_game_builtins() {
    add<1>("asset_get_index", [](const Call &call) { return find_any_asset(call.text(0)); });
    add<0>("code_is_compiled", [](const Call &) { return boolean(TRAITS.compiled); });
    add<0>("gc_collect", [](const Call &) { collect_garbage(); });
    add<0>("game_restart", [](const Call &) { restart_wanted = true; });
    add<1>("game_get_speed", [](const Call &call) { return real(convert_speed(frames_per_second, call.integer(0))); });
    add<2>("game_set_speed", [](const Call &call) {
        if (!(call.number(0) > 0)) {
            raise_error("game_set_speed :: the speed must be above 0");
        }
        frames_per_second = convert_speed(call.number(0), call.integer(1));
    });
    register_rooms();
    register_surroundings();
}
