// The draw state, and a log of draw calls in place of a picture.
#pragma once

#include "text.h"

enum BlendFactor { ZERO = 1, ONE = 2, INVERSE_SOURCE_COLOR = 4, SOURCE_ALPHA = 5, INVERSE_SOURCE_ALPHA = 6 };

struct Blending {
    int source, destination, source_alpha, destination_alpha;

    bool operator==(const Blending &) const = default;
};

struct DrawState {
    int color;
    double alpha;
    int font, horizontal_alignment, vertical_alignment;
    Blending blending;

    bool operator==(const DrawState &) const = default;
};

// For compiled code, which does not go through the registry. The state must still be so when its event has returned.
void set_draw_state(const DrawState &wanted);
void begin_draw_event();
void end_draw_event();

// What is drawn outside these two is lost.
void begin_drawing();
void end_drawing();
void describe_drawn(Log &log);
