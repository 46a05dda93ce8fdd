#include "drawing.h"

#include "assets.h"
#include "builtins.h"
#include "runtime.h"

namespace {

// Normal, add, max and subtract.
constexpr Blending MODES[] = {
    {SOURCE_ALPHA, INVERSE_SOURCE_ALPHA, SOURCE_ALPHA, INVERSE_SOURCE_ALPHA},
    {SOURCE_ALPHA, ONE, SOURCE_ALPHA, ONE},
    {SOURCE_ALPHA, INVERSE_SOURCE_COLOR, SOURCE_ALPHA, INVERSE_SOURCE_COLOR},
    {ZERO, INVERSE_SOURCE_COLOR, ZERO, INVERSE_SOURCE_COLOR},
};

DrawState state = {0xffffff, 1, -1, 0, 0, MODES[0]};
DrawState expected;
Log drawn, last_frame;
int surface_depth, shader = -1;

void log_call(const Log &call) {
    drawn.separate("; ").add("%s color=%06x alpha=%g", call.get(), state.color, state.alpha);
}

void draw_sprite(const Call &call) {
    int id = call.id(0, Tag::SPRITE);
    if (!sprites.has(id)) {
        raise_error("Trying to draw non-existing sprite.");
    }
    const Sprite &sprite = sprites[id];
    if (!sprite.exists) {
        die("a draw of a deleted sprite");
    }
    log_call(Text().add("sprite(%s,%g,%g,%g) size=%dx%d", sprite.name, call.number(1), call.number(2), call.number(3),
                        sprite.width, sprite.height));
}

void register_state() {
    add<0>("draw_get_color", [](const Call &) { return real(state.color); });
    add<1>("draw_set_color", [](const Call &call) { state.color = call.integer(0) & 0xffffff; });
    add<0>("draw_get_alpha", [](const Call &) { return real(state.alpha); });
    add<1>("draw_set_alpha", [](const Call &call) { state.alpha = call.number(0); });
    add<0>("draw_get_font", [](const Call &) { return handle(Tag::FONT, state.font); });
    add<1>("draw_set_font", [](const Call &call) { state.font = call.id(0, Tag::FONT); });
    add<0>("draw_get_halign", [](const Call &) { return real(state.horizontal_alignment); });
    add<1>("draw_set_halign", [](const Call &call) { state.horizontal_alignment = call.integer(0); });
    add<0>("draw_get_valign", [](const Call &) { return real(state.vertical_alignment); });
    add<1>("draw_set_valign", [](const Call &call) { state.vertical_alignment = call.integer(0); });
}

void register_blending() {
    add<1>("gpu_set_blendmode", [](const Call &call) {
        int mode = call.integer(0);
        state.blending = MODES[mode >= 0 && mode < 4 ? mode : 0];
    });
    add<4>("gpu_set_blendmode_ext_sepalpha", [](const Call &call) {
        state.blending = {call.integer(0), call.integer(1), call.integer(2), call.integer(3)};
    });
    add<0>("gpu_get_blendmode_src", [](const Call &) { return real(state.blending.source); });
    add<0>("gpu_get_blendmode_dest", [](const Call &) { return real(state.blending.destination); });
    add<0>("gpu_get_blendmode_srcalpha", [](const Call &) { return real(state.blending.source_alpha); });
    add<0>("gpu_get_blendmode_destalpha", [](const Call &) { return real(state.blending.destination_alpha); });
}

void register_targets() {
    add<ANY>("surface_set_target", [](const Call &) { surface_depth++; });
    add<0>("surface_get_target", [](const Call &) { return real(surface_depth - 1); });
    add<0>("surface_reset_target", [](const Call &) { surface_depth--; });
    add<1>("shader_set", [](const Call &call) { shader = call.integer(0); });
    add<0>("shader_current", [](const Call &) { return real(shader); });
    add<0>("shader_reset", [](const Call &) { shader = -1; });
}

} // namespace

void set_draw_state(const DrawState &wanted) {
    state = expected = wanted;
}

void begin_draw_event() {
    expected = state;
}

void end_draw_event() {
    if (surface_depth != 0) {
        die("an unbalanced surface stack");
    }
    if (state != expected || shader != -1) {
        note_violation(Violation::DRAW_STATE);
        state = expected;
    }
}

void begin_drawing() {
    drawn.clear();
}

void end_drawing() {
    Log finished = drawn;
    drawn = last_frame;
    last_frame = finished;
}

void describe_drawn(Log &log) {
    log.add("%s", last_frame.get());
}

void register_drawing_builtins() {
    register_state();
    register_blending();
    register_targets();
    add<3>("draw_text", [](const Call &call) {
        log_call(Text().add("text(%g,%g,", call.number(0), call.number(1)).add_value(call[2]).add(")"));
    });
    add<5>("draw_rectangle", [](const Call &call) {
        log_call(Text().add("rectangle(%g,%g,%g,%g,%d)", call.number(0), call.number(1), call.number(2), call.number(3),
                            call.truth(4) ? 1 : 0));
    });
    add<4>("draw_sprite", [](const Call &call) { draw_sprite(call); });
}
