package dev.hotgraft.api.gamemaker;

/** Something that the game knows by a handle. It may be passed wherever that may. */
public interface GmlResource {
    GmlValue handle();
}
