package dev.hotgraft.spi.symbol;

import dev.hotgraft.spi.platform.LoadedModule;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A service with the names of functions that an engine keeps in tables of its own. Thread-safe. */
public interface FoundNames {
    /** The address of each function in this module, by its name. */
    Map<String, Long> functionsIn(LoadedModule module);

    @Nullable
    String nameAt(long address);
}
