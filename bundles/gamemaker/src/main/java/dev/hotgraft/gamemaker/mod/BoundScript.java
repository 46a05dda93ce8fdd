package dev.hotgraft.gamemaker.mod;

import dev.hotgraft.api.gamemaker.GmlValue;
import dev.hotgraft.api.gamemaker.Script;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link Script}. */
record BoundScript(
        Session session,
        String name,
        String symbol,
        long address,
        @Nullable GmlValue self,
        @Nullable GmlValue other) implements Script, Compiled {
    @Override
    public GmlValue call(@Nullable Object... arguments) {
        @Nullable Object[] lowered = session.lower(arguments);
        return session.runner.script(
                name, address, session.addressOf(self), session.addressOf(other), session.reader, lowered);
    }

    @Override
    public Script as(GmlValue newSelf, GmlValue newOther) {
        return new BoundScript(
                session, name, symbol, address, Objects.requireNonNull(newSelf), Objects.requireNonNull(newOther));
    }

    @Override
    public String toString() {
        return name;
    }
}
