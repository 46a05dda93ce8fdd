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

} // namespace

void register_sprite_builtins() {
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
