package dev.hotgraft.gamemaker.mod;

import dev.hotgraft.api.gamemaker.GmlValue;
import dev.hotgraft.api.gamemaker.Script;
import dev.hotgraft.gamemaker.find.FunctionTable;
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
        if (self != null) {
            return session.runner.script(
                    name, address, session.addressOf(self), session.addressOf(other), session.reader, lowered);
        }
        // A global script is there to set globals.
        long nobody = symbol.startsWith(FunctionTable.SCRIPT)
                ? session.engine.nobody().ofScripts()
                : session.runner.nobody();
        return session.runner.script(name, address, nobody, nobody, session.reader, lowered);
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
