package dev.hotgraft.api.gamemaker;

import java.util.List;
import java.util.Optional;

/** An object of the game: a kind of instance. */
public interface GmlObject extends GmlResource {
    String name();

    Optional<GmlObject> parent();

    /** How many active instances it and its children have. */
    int count();

    /** Those instances. */
    List<Instance> instances();

    Optional<Instance> first();
}
