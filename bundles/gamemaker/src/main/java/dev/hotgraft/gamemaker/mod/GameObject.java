package dev.hotgraft.gamemaker.mod;

import dev.hotgraft.api.gamemaker.GmlObject;
import dev.hotgraft.api.gamemaker.GmlValue;
import dev.hotgraft.api.gamemaker.Instance;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link GmlObject}. */
record GameObject(Session session, String name, int index) implements GmlObject {
    static Optional<GmlObject> at(Session session, int index) {
        return Optional.ofNullable(session.engine.objects().nameAt(index))
                .map(name -> new GameObject(session, name, index));
    }

    /** The active instances of an object, or of all. */
    static List<Instance> instancesOf(Session session, int index) {
        return IntStream.range(0, session.call("instance_number", index).asInt())
                .<Instance>mapToObj(number -> new LiveInstance(session, session.call("instance_find", index, number)))
                .toList();
    }

    @Override
    public GmlValue handle() {
        return session.call("asset_get_index", name);
    }

    @Override
    public Optional<GmlObject> parent() {
        return at(session, session.call("object_get_parent", index).asInt());
    }

    @Override
    public int count() {
        return session.call("instance_number", index).asInt();
    }

    @Override
    public List<Instance> instances() {
        return instancesOf(session, index);
    }

    @Override
    public Optional<Instance> first() {
        return count() == 0
                ? Optional.empty()
                : Optional.of(new LiveInstance(session, session.call("instance_find", index, 0)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GameObject object && object.index == index;
    }

    @Override
    public int hashCode() {
        return index;
    }

    @Override
    public String toString() {
        return name;
    }
}
