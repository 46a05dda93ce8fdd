package dev.hotgraft.mods;

import dev.hotgraft.spi.mods.ModStatus;
import dev.hotgraft.spi.mods.Mods;
import dev.hotgraft.spi.shell.CommandException;
import dev.hotgraft.spi.shell.Commands;
import java.util.List;
import org.apache.felix.service.command.Descriptor;
import org.apache.felix.service.command.annotations.GogoCommand;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The shell's view of mods. */
@Component(service = Commands.class)
@GogoCommand(
        scope = Commands.SCOPE,
        function = {"mods", "enable", "disable", "reload", "parts"})
public final class ModCommands implements Commands {

    /** One of the loader's own bundles. */
    public record Part(String id, String version, ModStatus.State state) {}

    private final Mods mods;
    private final LoaderParts loaderParts;

    @Activate
    public ModCommands(BundleContext context, @Reference Mods mods) {
        this.mods = mods;
        this.loaderParts = new LoaderParts(context);
    }

    @Descriptor("Lists the mods, and says why any is not running")
    public List<ModStatus> mods() {
        return mods.list();
    }

    @Descriptor("Lists Hotgraft's own bundles, which can be reloaded and switched like mods")
    public List<Part> parts() {
        return loaderParts.own().stream()
                .map(part -> new Part(
                        part.getSymbolicName(),
                        part.getVersion().toString(),
                        part.getState() == Bundle.ACTIVE ? ModStatus.State.ACTIVE : ModStatus.State.DISABLED))
                .toList();
    }

    @Descriptor("Switches a mod on, or tries a faulted one again")
    public @Nullable ModStatus enable(String id) {
        Commands.await(mods.setEnabled(id, true));
        return unlessFailed(statusOf(id));
    }

    @Descriptor("Switches a mod off, in later games too")
    public @Nullable ModStatus disable(String id) {
        Commands.await(mods.setEnabled(id, false));
        return statusOf(id);
    }

    @Descriptor("Restarts a mod from its newest file")
    public @Nullable ModStatus reload(String id) {
        Commands.await(mods.reload(id));
        return unlessFailed(statusOf(id));
    }

    @Descriptor("Applies what has changed in the mods folder, and waits until that is done")
    public List<ModStatus> reload() {
        Commands.await(mods.rescan());
        return mods.list();
    }

    private @Nullable ModStatus statusOf(String id) {
        return mods.list().stream()
                .filter(status -> status.id().equals(id))
                .findFirst()
                .orElse(null);
    }

    private static @Nullable ModStatus unlessFailed(@Nullable ModStatus status) {
        if (status != null
                && (status.code() == ModStatus.Code.THREW || status.code() == ModStatus.Code.UPDATE_FAILED)) {
            throw new CommandException(status.reason());
        }
        return status;
    }
}
