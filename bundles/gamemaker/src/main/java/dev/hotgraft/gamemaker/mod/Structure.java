package dev.hotgraft.gamemaker.mod;

import dev.hotgraft.api.Registration;
import dev.hotgraft.api.gamemaker.GmlValue;
import java.util.Locale;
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
    private @Nullable Registration cleanUp;
    private boolean isPrivate;
    private boolean destroyed;

    private Structure(Session session, Type type, GmlValue handle) {
        this.session = session;
        this.type = type;
        this.handle = handle;
    }

    static Structure create(Session session, Type type) {
        Structure made = new Structure(session, type, session.call(type.prefix + "create"));
        made.isPrivate = true;
        // Not at once: the mod may still read it as it is deactivated.
        made.cleanUp = session.untilStopped(() -> {
            if (made.isPrivate) {
                session.runner.inNextFrame(made::destroyIfPrivate);
            }
        });
        return made;
    }

    static Structure of(Session session, Type type, GmlValue handle) {
        Structure found = new Structure(session, type, handle);
        if (!handle.isNumber() || !found.exists()) {
            throw new IllegalArgumentException(
                    "The game has no ds_" + type.name().toLowerCase(Locale.ROOT) + " with the handle " + handle);
        }
        return found;
    }

    private boolean exists() {
        return session.call("ds_exists", handle, type == Type.MAP ? 1 : 2).asBoolean();
    }

    private void destroyIfPrivate() {
        if (isPrivate && exists()) {
            destroy();
        }
    }

    /** Whoever gets this may keep it, so the structure must outlast the mod. */
    GmlValue share() {
        GmlValue shared = alive();
        isPrivate = false;
        if (cleanUp != null) {
            cleanUp.close();
        }
        return shared;
    }

    private GmlValue alive() {
        if (destroyed) {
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
