package dev.hotgraft.mods;

import dev.hotgraft.spi.mods.ModStatus;
import dev.hotgraft.spi.mods.Mods;
import dev.hotgraft.spi.shell.CommandException;
import dev.hotgraft.spi.shell.Commands;
import java.util.List;
import org.apache.felix.service.command.CommandSession;
import org.apache.felix.service.command.Descriptor;
import org.apache.felix.service.command.annotations.GogoCommand;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The shell's view of mods. */
@Component(service = Commands.class)
@GogoCommand(
        scope = Commands.SCOPE,
        function = {"mods", "enable", "disable", "reload", "remove", "hotreload", "parts"})
public final class ModCommands implements Commands {

    private final Mods mods;

    @Activate
    public ModCommands(@Reference Mods mods) {
        this.mods = mods;
    }

    @Descriptor("Lists the mods, and says why any is not running")
    public List<ModStatus> mods() {
        return mods.list();
    }

    @Descriptor("Lists Hotgraft's own bundles, which can be reloaded and switched like mods")
    public List<ModStatus> parts() {
        return Commands.await(mods.parts());
    }

    @Descriptor("Switches a mod on, or tries a faulted one again")
    public @Nullable ModStatus enable(String id) {
        Commands.await(mods.setEnabled(id, true));
        return unlessFailed(statusOf(id));
    }

    @Descriptor("Switches a mod off, in later games too")
    public @Nullable ModStatus disable(CommandSession session, String id) {
        String whyLocked = session.get(Commands.IN_OVERLAY) == null
                ? ""
                : Commands.await(mods.details(id)).whyLocked();
        if (!whyLocked.isEmpty()) {
            throw new CommandException(whyLocked);
        }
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

    @Descriptor("Stops a mod, and moves its file to removed/ in the home")
    public void remove(String id) {
        Commands.await(mods.remove(id));
    }

    @Descriptor("Says whether changed jars are taken up by themselves (on), or wait for reload (off)")
    public void hotreload(String state) {
        if (!state.matches("(?i)on|off")) {
            throw new CommandException("Say `hotreload on` or `hotreload off`.");
        }
        Commands.await(mods.setHotReload(state.equalsIgnoreCase("on")));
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
