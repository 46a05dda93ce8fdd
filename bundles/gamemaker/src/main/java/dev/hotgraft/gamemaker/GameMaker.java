package dev.hotgraft.gamemaker;

import dev.hotgraft.gamemaker.find.Findings;
import dev.hotgraft.spi.mods.AbsentServices;
import dev.hotgraft.spi.platform.LoadedModule;
import dev.hotgraft.spi.shell.CommandException;
import dev.hotgraft.spi.shell.StatusSection;
import dev.hotgraft.spi.symbol.FoundNames;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** The bundle's one part in every Windows game: it looks whether that is GameMaker's, while the game is held. */
@Component(
        immediate = true,
        service = {GameMaker.class, StatusSection.class})
public final class GameMaker implements StatusSection, FoundNames, AbsentServices {
    private final Findings findings;
    private final CompletableFuture<Recognition> recognised;
    private final ServiceRegistration<?> names;
    private final ServiceRegistration<AbsentServices> reasons;
    private final CompletableFuture<Optional<Adapter>> adapter;

    @Activate
    public GameMaker(BundleContext context, @Reference Core core) {
        LoadedModule executable = core.modules.loaded().getFirst();
        Findings lasting = core.host.lasting("gamemaker.findings", Findings::new);
        findings = lasting;
        recognised = core.host.lasting(
                "gamemaker.recognition",
                () -> CompletableFuture.supplyAsync(
                        () -> Recognition.of(executable, lasting),
                        work -> Thread.ofPlatform()
                                .name("hotgraft gamemaker")
                                .daemon()
                                .start(work)));
        // Not among the component's own services, since Symbols would then wait for what waits for it.
        names = context.registerService(FoundNames.class, this, null);
        ServiceRegistration<AbsentServices> offered = context.registerService(AbsentServices.class, this, null);
        reasons = offered;
        adapter = recognised.thenApply(game -> game.kind() == Recognition.Kind.OTHER
                ? Optional.empty()
                : Optional.of(new Adapter(context, core, game, lasting, () -> offered.setProperties(null))));
        core.loop.holdUntil(adapter.whenComplete((_, failure) -> {
            if (failure != null) {
                core.log.error("The game could not be examined", failure);
            }
        }));
    }

    @Deactivate
    void close() {
        adapter.join().ifPresent(Adapter::close);
        reasons.unregister();
        names.unregister();
    }

    /** Throws {@link CommandException} in another engine's game. */
    public Adapter adapter() {
        return adapter.join()
                .orElseThrow(
                        () -> new CommandException(
                                "This is not a GameMaker game: its executable has no gml_ functions, and no data.win is beside it."));
    }

    @Override
    public Map<String, Long> functionsIn(LoadedModule module) {
        Recognition game = recognised.join();
        return module.equals(game.image().module()) ? game.functions().addresses() : Map.of();
    }

    @Override
    public @Nullable String nameAt(long address) {
        return recognised.join().functions().nameAt(address);
    }

    @Override
    public Optional<Absence> whyAbsent(String service) {
        return Stream.of(Need.values())
                .filter(need -> need.service().equals(service))
                .findFirst()
                .map(need -> need.whyUnmet(recognised.join().kind(), findings));
    }

    @Override
    public void report(Map<String, Object> status) {
        adapter.getNow(Optional.empty()).ifPresent(present -> present.report(status));
    }
}
