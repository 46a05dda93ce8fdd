package dev.hotgraft.gamemaker.mod;

import dev.hotgraft.api.Registration;
import dev.hotgraft.api.gamemaker.GmlValue;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A data structure of the runner's, which is never collected, and whose ID is used again once it is destroyed. */
final class Structure {
    /** In the order of GML's {@code ds_type_} constants, which count from 1. */
    enum Type {
        MAP("ds_map_"),
        LIST("ds_list_");

        private final String prefix;

        Type(String prefix) {
            this.prefix = prefix;
        }
    }

    private final Session session;
    private final Type type;
    private final GmlValue handle;
    private final double seal = 1 + Math.random();
    private @Nullable Registration cleanUp;
    // While only the mod knows the structure, a twin that holds the seal shows whether the game has destroyed all.
    private @Nullable GmlValue twin;
    private boolean destroyed;

    private Structure(Session session, Type type, GmlValue handle) {
        this.session = session;
        this.type = type;
        this.handle = handle;
    }

    static Structure create(Session session, Type type) {
        Structure made = new Structure(session, type, session.call(type.prefix + "create"));
        made.twin = session.call(type.prefix + "create");
        if (type == Type.MAP) {
            session.call("ds_map_set", made.twin, 0, made.seal);
        } else {
            session.call("ds_list_add", made.twin, made.seal);
        }
        // Not at once: the mod may still read it as it is deactivated.
        made.cleanUp = session.untilStopped(() -> session.runner.inNextFrame(made::destroyIfPrivate));
        return made;
    }

    static Structure of(Session session, Type type, GmlValue handle) {
        Structure found = new Structure(session, type, handle);
        if (!handle.isNumber() || !found.exists(handle)) {
            throw new IllegalArgumentException(
                    "The game has no ds_" + type.name().toLowerCase(Locale.ROOT) + " with the handle " + handle);
        }
        return found;
    }

    private boolean exists(GmlValue structure) {
        return session.call("ds_exists", structure, type == Type.MAP ? 1 : 2).asBoolean();
    }

    private boolean isDestroyed() {
        if (twin instanceof GmlValue sealed
                && !(exists(sealed)
                        && session.call(type.prefix + "find_value", sealed, 0).equals(new GmlValue.Real(seal)))) {
            twin = null;
            destroyed = true;
        }
        return destroyed;
    }

    private void destroyIfPrivate() {
        if (twin != null && !isDestroyed()) {
            destroy();
        }
    }

    /** Whoever gets this may keep it, so the structure must outlast the mod. */
    GmlValue share() {
        GmlValue shared = alive();
        if (twin != null) {
            session.call(type.prefix + "destroy", twin);
            twin = null;
            Objects.requireNonNull(cleanUp).close();
        }
        return shared;
    }

    private GmlValue alive() {
        if (isDestroyed()) {
            throw new IllegalStateException("The data structure has been destroyed");
        }
        return handle;
    }

    /** Calls the builtin that ends in this, with the handle first. */
    GmlValue call(String operation, @Nullable Object... rest) {
        @Nullable Object[] arguments = new Object[rest.length + 1];
        arguments[0] = alive();
        System.arraycopy(rest, 0, arguments, 1, rest.length);
        return session.call(type.prefix + operation, arguments);
    }

    void destroy() {
        session.call(type.prefix + "destroy", share());
        destroyed = true;
    }
}
