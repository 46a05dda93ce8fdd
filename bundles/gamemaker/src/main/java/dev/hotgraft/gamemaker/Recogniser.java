package dev.hotgraft.gamemaker;

import dev.hotgraft.gamemaker.find.Findings;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.platform.LoadedModule;
import dev.hotgraft.spi.platform.Modules;
import dev.hotgraft.spi.symbol.FoundNames;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/**
 * Looks whether the game is GameMaker's. It does so early and on the starting thread, when the JVM's compiler has the
 * least else to do.
 */
@Component(
        immediate = true,
        service = {Recogniser.class, FoundNames.class})
public final class Recogniser implements FoundNames {
    final Findings findings;
    final Recognition game;

    @Activate
    public Recogniser(@Reference Host host, @Reference Modules modules) {
        Findings lasting = host.lasting("gamemaker.findings", Findings::new);
        findings = lasting;
        game = host.lasting(
                "gamemaker.recognition", () -> Recognition.of(modules.loaded().getFirst(), lasting));
    }

    @Override
    public Map<String, Long> functionsIn(LoadedModule module) {
        return module.equals(game.image().module()) ? game.functions().addresses() : Map.of();
    }

    @Override
    public @Nullable String nameAt(long address) {
        return game.functions().nameAt(address);
    }
}
