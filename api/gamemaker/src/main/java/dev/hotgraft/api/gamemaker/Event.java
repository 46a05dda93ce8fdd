package dev.hotgraft.api.gamemaker;

/** An event of an object, or the creation code of a room or an instance. It comes from {@link Scripts}. */
public interface Event {
    String name();

    /** Runs it, hooks included. It fails as a {@link Script} does. */
    void run(Instance self, Instance other);

    default void run(Instance self) {
        run(self, self);
    }
}
