package dev.hotgraft.gamemaker;

import dev.hotgraft.gamemaker.find.Findings;
import dev.hotgraft.spi.mods.AbsentServices;
import dev.hotgraft.spi.shell.CommandException;
import dev.hotgraft.spi.shell.StatusSection;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Starts the adapter in a GameMaker game, and says in any game why one of its services is missing. */
@Component(
        immediate = true,
        service = {GameMaker.class, StatusSection.class})
public final class GameMaker implements StatusSection, AbsentServices {
    private final Findings findings;
    private final Recognition.Kind kind;
    private final ServiceRegistration<AbsentServices> reasons;
    private final @Nullable Adapter adapter;

    @Activate
    public GameMaker(BundleContext context, @Reference Recogniser recogniser, @Reference Core core) {
        findings = recogniser.findings;
        kind = recogniser.game.kind();
        ServiceRegistration<AbsentServices> offered = context.registerService(AbsentServices.class, this, null);
        reasons = offered;
        adapter = kind == Recognition.Kind.OTHER
                ? null
                : new Adapter(context, core, recogniser.game, findings, () -> offered.setProperties(null));
    }

    @Deactivate
    void close() {
        if (adapter != null) {
            adapter.close();
        }
        reasons.unregister();
    }

    /** Throws {@link CommandException} in another engine's game. */
    public Adapter adapter() {
        if (adapter == null) {
            throw new CommandException(
                    "This is not a GameMaker game: its executable has no gml_ functions, and no data.win is beside it.");
        }
        return adapter;
    }

    @Override
    public Optional<Absence> whyAbsent(String service) {
        return Stream.of(Need.values())
                .filter(need -> need.service().equals(service))
                .findFirst()
                .map(need -> need.whyUnmet(kind, findings));
    }

    @Override
    public void report(Map<String, Object> status) {
        if (adapter != null) {
            adapter.report(status);
        }
    }
}
