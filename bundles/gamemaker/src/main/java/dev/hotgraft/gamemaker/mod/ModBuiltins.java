package dev.hotgraft.gamemaker.mod;

import dev.hotgraft.api.gamemaker.Builtin;
import dev.hotgraft.api.gamemaker.Builtins;
import dev.hotgraft.gamemaker.find.Routine;
import java.util.List;

/** One mod's {@link Builtins}. */
public record ModBuiltins(Session session) implements Builtins {
    @Override
    public Builtin get(String name) {
        if (session.runner.registry().find(name) instanceof Routine routine) {
            return new BoundBuiltin(session, routine, null, null);
        }
        throw Missing.name("builtin", name, names());
    }

    @Override
    public boolean has(String name) {
        return session.runner.registry().find(name) != null;
    }

    @Override
    public List<String> names() {
        return session.runner.registry().all().stream().map(Routine::name).toList();
    }
}
