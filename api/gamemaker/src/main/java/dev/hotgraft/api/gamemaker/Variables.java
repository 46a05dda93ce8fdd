package dev.hotgraft.api.gamemaker;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The variables of an instance or a struct, or the globals. */
public interface Variables {
    /** Undefined if there is no such variable. */
    GmlValue get(String name);

    /** Makes the variable if need be. */
    void set(String name, @Nullable Object value);

    boolean has(String name);

    /** Without those that every instance has, such as {@code x}. */
    List<String> names();
}
