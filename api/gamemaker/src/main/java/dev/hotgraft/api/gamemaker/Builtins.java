package dev.hotgraft.api.gamemaker;

import dev.hotgraft.api.symbol.MissingSymbolException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The service for GameMaker's own functions, such as {@code instance_create_depth}. */
public interface Builtins {
    /** Throws {@link MissingSymbolException} if this game's runner has none of that name. */
    Builtin get(String name);

    boolean has(String name);

    List<String> names();

    default GmlValue call(String name, @Nullable Object... arguments) {
        return get(name).call(arguments);
    }
}
