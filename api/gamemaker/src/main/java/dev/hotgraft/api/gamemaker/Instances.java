package dev.hotgraft.api.gamemaker;

import dev.hotgraft.api.Registration;
import dev.hotgraft.api.input.Input;
import dev.hotgraft.api.symbol.MissingSymbolException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The service for objects and their live instances. */
public interface Instances {
    /** Throws {@link MissingSymbolException} if the game has no such object. */
    GmlObject object(String name);

    List<GmlObject> objects();

    /** All that are active in the room. */
    List<Instance> all();

    /** The active instance with this ID. */
    default Optional<Instance> byId(int id) {
        return of(new GmlValue.Real(id));
    }

    /** The active instance that a value stands for, be that a number or a handle. */
    Optional<Instance> of(GmlValue id);

    /** Takes the next click as {@link Input#pick} does, and gives the instance under it, or else one that is close by. */
    Registration pick(Consumer<Optional<Instance>> action);
}
