package dev.hotgraft.api.gamemaker;

import dev.hotgraft.api.symbol.MissingSymbolException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The service for the game's own code. A name that the game lacks throws {@link MissingSymbolException}. */
public interface Scripts {
    /** By its name in GML, such as {@code scr_damage}, or its symbol, such as {@code gml_GlobalScript_scr_damage}. */
    Script script(String name);

    /** By its symbol, which may lack the {@code gml_Object_}: {@code obj_player_Step_0}. Creation code is an event too. */
    Event event(String name);

    /** The same by its two parts: {@code event("obj_player", "Step_0")}. */
    default Event event(String object, String event) {
        return event(object + "_" + event);
    }

    /** The names of all scripts, without the global ones that only define others. */
    List<String> scriptNames();

    List<String> eventNames();

    default GmlValue call(String script, @Nullable Object... arguments) {
        return script(script).call(arguments);
    }
}
