package dev.hotgraft.gamemaker.mod;

import dev.hotgraft.api.gamemaker.DsList;
import dev.hotgraft.api.gamemaker.DsMap;
import dev.hotgraft.api.gamemaker.GmlArray;
import dev.hotgraft.api.gamemaker.GmlStruct;
import dev.hotgraft.api.gamemaker.GmlValue;
import dev.hotgraft.api.gamemaker.GmlValues;
import dev.hotgraft.api.gamemaker.Variables;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One mod's {@link GmlValues}. */
public record ModValues(Session session) implements GmlValues {
    public static final int GLOBAL = -5;

    private record Globals(Session session) implements Variables {
        @Override
        public GmlValue get(String name) {
            return has(name) ? session.call("variable_global_get", name) : GmlValue.UNDEFINED;
        }

        @Override
        public void set(String name, @Nullable Object value) {
            session.call("variable_global_set", name, value);
        }

        @Override
        public boolean has(String name) {
            return session.call("variable_global_exists", name).asBoolean();
        }

        @Override
        public List<String> names() {
            return session.runner.call("variable_instance_get_names", session.runner::texts, GLOBAL);
        }
    }

    @Override
    public Variables globals() {
        return new Globals(session);
    }

    @Override
    public GmlArray newArray(@Nullable Object... elements) {
        return session.newArray(Arrays.asList(elements));
    }

    @Override
    public GmlStruct newStruct() {
        return session.newStruct();
    }

    @Override
    public DsMap newMap() {
        return new GameMap(Structure.create(session, Structure.Type.MAP));
    }

    @Override
    public DsList newList() {
        return new GameList(Structure.create(session, Structure.Type.LIST));
    }

    @Override
    public DsMap map(GmlValue handle) {
        return new GameMap(Structure.of(session, Structure.Type.MAP, handle));
    }

    @Override
    public DsList list(GmlValue handle) {
        return new GameList(Structure.of(session, Structure.Type.LIST, handle));
    }
}
