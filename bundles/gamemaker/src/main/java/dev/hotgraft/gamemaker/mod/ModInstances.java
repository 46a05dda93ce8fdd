package dev.hotgraft.gamemaker.mod;

import dev.hotgraft.api.Registration;
import dev.hotgraft.api.gamemaker.GmlObject;
import dev.hotgraft.api.gamemaker.GmlValue;
import dev.hotgraft.api.gamemaker.Instance;
import dev.hotgraft.api.gamemaker.Instances;
import dev.hotgraft.api.input.Input;
import dev.hotgraft.gamemaker.runner.InstancePointers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One mod's {@link Instances}. */
public record ModInstances(Session session, Supplier<Input> input) implements Instances {
    // An instance with no mask cannot be hit.
    private static final double NEAR_PIXELS = 24;

    @Override
    public GmlObject object(String name) {
        int index = session.engine.objects().indexOf(name);
        if (index < 0) {
            throw Missing.name("object", name, session.engine.objects().names());
        }
        return new GameObject(session, name, index);
    }

    @Override
    public List<GmlObject> objects() {
        List<GmlObject> all = new ArrayList<>();
        int index = -1;
        for (String name : session.engine.objects().names()) {
            index = session.engine.objects().indexAfter(index);
            all.add(new GameObject(session, name, index));
        }
        return Collections.unmodifiableList(all);
    }

    @Override
    public List<Instance> all() {
        return GameObject.instancesOf(session, InstancePointers.ALL);
    }

    @Override
    public Optional<Instance> of(GmlValue id) {
        return Optional.of(id)
                .filter(value -> value instanceof Instance || value.isNumber())
                .map(value -> value instanceof Instance instance ? instance : new LiveInstance(session, value))
                .filter(Instance::exists);
    }

    /** The game has seen the pointer move, so it knows where in the room that is, whatever its views. */
    @Override
    public Registration pick(Consumer<Optional<Instance>> action) {
        return input.get()
                .pick(_ -> action.accept(at(
                        session.call("device_mouse_x", 0).asDouble(),
                        session.call("device_mouse_y", 0).asDouble())));
    }

    private Optional<Instance> at(double x, double y) {
        return of(session.call("instance_position", x, y, InstancePointers.ALL))
                .or(() -> of(session.call("instance_nearest", x, y, InstancePointers.ALL))
                        .filter(near -> Math.hypot(
                                        near.get("x").asDouble() - x,
                                        near.get("y").asDouble() - y)
                                <= NEAR_PIXELS));
    }
}
