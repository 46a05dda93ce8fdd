package dev.hotgraft.gamemaker.mod;

import dev.hotgraft.api.gamemaker.GmlObject;
import dev.hotgraft.api.gamemaker.GmlValue;
import dev.hotgraft.api.gamemaker.Instance;
import dev.hotgraft.gamemaker.runner.InstancePointers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The one implementation of {@link Instance}.
 *
 * @param handle its ID in the form that the runner gave
 */
record LiveInstance(Session session, GmlValue handle) implements Instance {
    @Override
    public int id() {
        return handle.asInt();
    }

    @Override
    public boolean exists() {
        return id() >= InstancePointers.FIRST_ID
                && session.call("instance_exists", handle).asBoolean();
    }

    @Override
    public GmlObject object() {
        GmlValue index = get("object_index");
        return GameObject.at(session, index.isNumber() ? index.asInt() : -1)
                .orElseThrow(() ->
                        new IllegalStateException("The instance " + id() + " has been destroyed. Ask exists() first"));
    }

    @Override
    public GmlValue get(String name) {
        return isReal() ? session.call("variable_instance_get", handle, name) : GmlValue.UNDEFINED;
    }

    @Override
    public void set(String name, @Nullable Object value) {
        if (isReal()) {
            session.call("variable_instance_set", handle, name, value);
        }
    }

    @Override
    public boolean has(String name) {
        return isReal()
                && session.call("variable_instance_exists", handle, name).asBoolean();
    }

    @Override
    public List<String> names() {
        return isReal() ? session.runner.call("variable_instance_get_names", session.runner::texts, handle) : List.of();
    }

    /** A room's creation code runs as a stand-in, whose ID the runner would take for an object's. */
    private boolean isReal() {
        return id() >= InstancePointers.FIRST_ID;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LiveInstance instance && instance.id() == id();
    }

    @Override
    public int hashCode() {
        return id();
    }

    @Override
    public String toString() {
        return "instance " + id();
    }
}
