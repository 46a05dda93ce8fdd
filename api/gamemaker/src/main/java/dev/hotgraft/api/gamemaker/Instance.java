package dev.hotgraft.api.gamemaker;

import java.util.List;

/**
 * An instance, known by its ID, so it may be held for any time. As in GML, after the step in which it is destroyed its variables are
 * undefined and setting one does nothing.
 */
public non-sealed interface Instance extends GmlValue, Variables {
    /** The variables that every instance has, and that {@link #names} leaves out. */
    List<String> BUILT_IN = List.of(
            "id",
            "object_index",
            "x",
            "y",
            "xstart",
            "ystart",
            "xprevious",
            "yprevious",
            "hspeed",
            "vspeed",
            "speed",
            "direction",
            "friction",
            "gravity",
            "gravity_direction",
            "visible",
            "solid",
            "persistent",
            "depth",
            "layer",
            "sprite_index",
            "mask_index",
            "image_index",
            "image_speed",
            "image_xscale",
            "image_yscale",
            "image_angle",
            "image_alpha",
            "image_blend");

    int id();

    /** False once it is destroyed, and while it is deactivated. */
    boolean exists();

    /** Throws {@link IllegalStateException} once its variables are gone. */
    GmlObject object();
}
