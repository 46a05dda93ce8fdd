package dev.hotgraft.gamemaker.mod;

import dev.hotgraft.api.gamemaker.Event;
import dev.hotgraft.api.gamemaker.Instance;
import java.util.Objects;

/** The one implementation of {@link Event}. */
record GameEvent(Session session, String name, String symbol, long address) implements Event, Compiled {
    @Override
    public void run(Instance self, Instance other) {
        session.runner
                .caller()
                .plain(
                        name,
                        address,
                        session.addressOf(Objects.requireNonNull(self)),
                        session.addressOf(Objects.requireNonNull(other)));
    }

    @Override
    public String toString() {
        return name;
    }
}
