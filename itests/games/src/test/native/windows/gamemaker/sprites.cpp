// Builtins on sprites. A sprite is only its measures.
#include "assets.h"
#include "builtins.h"
#include "runtime.h"

namespace {

struct PngStart {
    char signature[16];
    uint32_t width, height;
};

Sprite &sprite_at(const Call &call, int index) {
    int id = call.id(index, Tag::SPRITE);
    if (!sprite_exists(id)) {
        raise_error("sprite %d does not exist", id);
    }
    return sprites[id];
}

RValue measure(const Call &call, int Sprite::*which) {
    int id = call.id(0, Tag::SPRITE);
    return real(sprite_exists(id) ? sprites[id].*which : -1);
}

// From the given argument on: file, frames, two about the background, and the origin. The file is a strip of frames.
bool load(const Call &call, int first, Sprite &sprite) {
    require_assets();
    int frames = call.integer(first + 1) > 1 ? call.integer(first + 1) : 1;
    int x_origin = call.integer(first + 4);
    int y_origin = call.integer(first + 5);
    PngStart png{};
    if (read_file_start(call.text(first), &png, sizeof png) != sizeof png ||
        memcmp(png.signature, "\x89PNG\r\n\x1a\n\0\0\0\rIHDR", sizeof png.signature) != 0) {
        return false;
    }
    auto width = static_cast<int>(__builtin_bswap32(png.width));
    auto height = static_cast<int>(__builtin_bswap32(png.height));
    sprite = {sprite.name, width / frames, height, frames, x_origin, y_origin};
    return true;
}

RValue add_sprite(Sprite sprite) {
    sprite.name = duplicate(Text().add("__newsprite%d", sprites.count).get());
    sprites.add(sprite);
    return handle(Tag::SPRITE, sprites.count - 1);
}

void assign(Sprite &destination, Sprite source) {
    source.name = destination.name;
    destination = source;
}

void register_box_and_speed() {
    add<1>("sprite_get_bbox_left", [](const Call &call) { return measure(call, &Sprite::left); });
    add<1>("sprite_get_bbox_top", [](const Call &call) { return measure(call, &Sprite::top); });
    add<1>("sprite_get_bbox_right", [](const Call &call) { return measure(call, &Sprite::right); });
    add<1>("sprite_get_bbox_bottom", [](const Call &call) { return measure(call, &Sprite::bottom); });
    add<1>("sprite_get_speed", [](const Call &call) { return measure(call, &Sprite::speed); });
    add<1>("sprite_get_speed_type", [](const Call &call) { return measure(call, &Sprite::speed_type); });
    add<2>("sprite_set_bbox_mode", [](const Call &call) { sprite_at(call, 0); });
    add<5>("sprite_set_bbox", [](const Call &call) {
        Sprite &sprite = sprite_at(call, 0);
        sprite.left = call.integer(1);
        sprite.top = call.integer(2);
        sprite.right = call.integer(3);
        sprite.bottom = call.integer(4);
    });
    add<3>("sprite_set_speed", [](const Call &call) {
        sprite_at(call, 0).speed = call.integer(1);
        sprite_at(call, 0).speed_type = call.integer(2);
    });
}

} // namespace

void register_sprite_builtins() {
    register_box_and_speed();
    add<1>("sprite_exists", [](const Call &call) { return boolean(sprite_exists(call.id(0, Tag::SPRITE))); });
    add<1>("sprite_get_name", [](const Call &call) {
        int id = call.id(0, Tag::SPRITE);
        return string(sprite_exists(id) ? sprites[id].name : "<undefined>");
    });
    add<1>("sprite_get_number", [](const Call &call) { return measure(call, &Sprite::frames); });
    add<1>("sprite_get_width", [](const Call &call) { return measure(call, &Sprite::width); });
    add<1>("sprite_get_height", [](const Call &call) { return measure(call, &Sprite::height); });
    add<1>("sprite_get_xoffset", [](const Call &call) { return measure(call, &Sprite::x_origin); });
    add<1>("sprite_get_yoffset", [](const Call &call) { return measure(call, &Sprite::y_origin); });
    add<6>("sprite_add", [](const Call &call) {
        Sprite sprite{};
        return load(call, 0, sprite) ? add_sprite(sprite) : real(-1);
    });
    add<7>("sprite_replace", [](const Call &call) { load(call, 1, sprite_at(call, 0)); });
    add<1>("sprite_duplicate", [](const Call &call) { return add_sprite(sprite_at(call, 0)); });
    add<2>("sprite_assign", [](const Call &call) { assign(sprite_at(call, 0), sprite_at(call, 1)); });
    add<1>("sprite_delete", [](const Call &call) {
        int id = call.id(0, Tag::SPRITE);
        bool existed = sprite_exists(id);
        if (existed) {
            sprites[id].exists = false;
        }
        return boolean(existed);
    });
}
