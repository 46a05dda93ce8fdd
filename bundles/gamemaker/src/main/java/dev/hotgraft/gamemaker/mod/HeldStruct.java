package dev.hotgraft.gamemaker.mod;

import dev.hotgraft.api.gamemaker.GmlStruct;
import dev.hotgraft.api.gamemaker.GmlValue;
import dev.hotgraft.api.value.Value;
import dev.hotgraft.gamemaker.runner.RValue;
import dev.hotgraft.gamemaker.runner.Roots;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link GmlStruct}. */
final class HeldStruct extends Held implements GmlStruct {
    HeldStruct(Session session, Roots roots, Value<Roots.Root> root) {
        super(session, roots, root);
    }

    @Override
    public GmlValue get(String name) {
        return session.call("variable_struct_get", this, name);
    }

    @Override
    public void set(String name, @Nullable Object value) {
        session.call("variable_struct_set", this, name, value);
    }

    @Override
    public boolean has(String name) {
        return session.call("variable_struct_exists", this, name).asBoolean();
    }

    @Override
    public List<String> names() {
        return session.runner.call("variable_struct_get_names", session.runner::texts, bits());
    }

    @Override
    public boolean isMethod() {
        return RValue.isMethod(bits().payload());
    }

    @Override
    public GmlStruct keep() {
        root.keep();
        return this;
    }

    @Override
    public String toString() {
        return "a struct";
    }
}
