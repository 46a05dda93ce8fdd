package dev.hotgraft.gamemaker.mod;

import dev.hotgraft.api.gamemaker.GmlArray;
import dev.hotgraft.api.gamemaker.GmlValue;
import dev.hotgraft.api.value.Value;
import dev.hotgraft.gamemaker.runner.Roots;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** It checks each index, since a bad one would leave a flag set in the runner. */
final class HeldArray extends Held implements GmlArray {
    HeldArray(Session session, Roots roots, Value<Roots.Root> root) {
        super(session, roots, root);
    }

    @Override
    public int length() {
        return session.call("array_length", this).asInt();
    }

    @Override
    public GmlValue get(int index) {
        return session.call("array_get", this, Objects.checkIndex(index, length()));
    }

    @Override
    public void set(int index, @Nullable Object value) {
        int length = length();
        session.call("array_set", this, index == length ? index : Objects.checkIndex(index, length), value);
    }

    @Override
    public GmlArray keep() {
        root.keep();
        return this;
    }

    @Override
    public String toString() {
        return "an array";
    }
}
