package dev.hotgraft.mods;

import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.host.LogLine;
import dev.hotgraft.spi.mods.ModStatus;
import dev.hotgraft.spi.owner.Fault;
import dev.hotgraft.spi.owner.Owner;
import dev.hotgraft.spi.owner.Owners;
import java.util.Comparator;
import java.util.List;
import org.osgi.framework.Bundle;
import org.osgi.service.component.runtime.ServiceComponentRuntime;

/** How the loader's own bundles stand. */
record PartHealth(Host host, LoaderParts parts, Owners owners, ServiceComponentRuntime runtime) {

    List<ModStatus> all() {
        return parts.own().stream()
                .map(this::statusOf)
                .sorted(Comparator.comparing(ModStatus::id))
                .toList();
    }

    private ModStatus statusOf(Bundle part) {
        if (part.getState() != Bundle.ACTIVE) {
            return row(
                    part,
                    ModStatus.State.DISABLED,
                    ModStatus.Code.SWITCHED_OFF,
                    "It is switched off until the game next starts.");
        }
        if (owners.find(part.getSymbolicName()).flatMap(Owner::faultIfAny).orElse(null) instanceof Fault fault) {
            return row(
                    part,
                    ModStatus.State.FAULTED,
                    ModStatus.Code.THREW,
                    "It failed " + fault.activity() + " (" + fault.summary()
                            + "). Reload it, and report this with logs/latest.log.");
        }
        List<String> unmet = unmet(part);
        LogLine error = host.recentLog(part.getSymbolicName()).stream()
                .filter(line -> line.level() == LogLine.Level.ERROR)
                .findFirst()
                .orElse(null);
        if (error != null && unmet.isEmpty()) {
            return row(part, ModStatus.State.ACTIVE, ModStatus.Code.THREW, "It has logged an error: " + error.text());
        }
        return unmet.isEmpty()
                ? row(part, ModStatus.State.ACTIVE, ModStatus.Code.RUNNING, "")
                : row(part, ModStatus.State.WAITING, ModStatus.Code.DEPENDENCY_NOT_RUNNING, String.join(" ", unmet));
    }

    private static ModStatus row(Bundle part, ModStatus.State state, ModStatus.Code code, String reason) {
        return new ModStatus(
                part.getSymbolicName(),
                LoaderParts.nameOf(part),
                part.getVersion().toString(),
                state,
                code,
                reason);
    }

    List<String> unmet(Bundle part) {
        return Components.of(part, "", runtime).missing().stream()
                .map(need -> "It needs the service " + need.service() + " from "
                        + parts.all().stream()
                                .filter(other ->
                                        Installed.servicesOfferedBy(other).contains(need.service()))
                                .map(LoaderParts::nameOf)
                                .findFirst()
                                .map(name -> name + ", which is not running. Switch that on, or restart the game.")
                                .orElse("a part of Hotgraft that is missing. Install Hotgraft again."))
                .toList();
    }
}
