package dev.hotgraft.mods;

import dev.hotgraft.spi.mods.AbsentServices;
import dev.hotgraft.spi.mods.ModStatus;
import dev.hotgraft.spi.mods.ModStatus.Code;
import dev.hotgraft.spi.owner.Fault;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiPredicate;
import org.osgi.framework.Bundle;
import org.osgi.framework.namespace.PackageNamespace;
import org.osgi.framework.wiring.BundleWire;

/** Works out, in a player's words, why a mod is not running. */
final class Reasons {

    private final ModSet mods;
    private final List<Bundle> loaderBundles;
    private final RestartRule restartRule;
    private final BiPredicate<Components.Need, Bundle> isPresent;
    private final ServiceWatch services;

    Reasons(
            ModSet mods,
            List<Bundle> loaderBundles,
            RestartRule restartRule,
            BiPredicate<Components.Need, Bundle> isPresent,
            ServiceWatch services) {
        this.services = services;
        this.isPresent = isPresent;
        this.mods = mods;
        this.loaderBundles = loaderBundles;
        this.restartRule = restartRule;
    }

    Reason whyNotRunning(Installed mod) {
        if (!mods.isOn(mod.id())) {
            return new Reason(ModStatus.State.DISABLED, Code.SWITCHED_OFF, "it is switched off.");
        }
        if (mod.fault instanceof Fault fault && fault.isSuspension()) {
            return new Reason(
                    ModStatus.State.FAULTED,
                    Code.SUSPENDED,
                    "it was suspended, since it " + fault.message()
                            + ". Switch it on to try it again, or allow more in settings/dev.hotgraft.budgets.toml.");
        }
        if (mod.fault instanceof Fault fault) {
            return fault.isMissingSymbol()
                    ? Reason.waiting(
                            Code.MISSING_SYMBOL,
                            fault.message() + ". It may be made for another game, or another version of this one.")
                    : new Reason(
                            ModStatus.State.FAULTED,
                            Code.THREW,
                            "it failed " + fault.activity() + " (" + fault.summary()
                                    + "). Look for an update, or send logs/latest.log to its author.");
        }
        if (!mod.isResolved()) {
            return new UnmetImports(mod, mods, loaderBundles).explain();
        }
        if (!restartRule.mayStart(mod)) {
            return Reason.waiting(
                    Code.PENDING_RESTART, "it can only start with the game, so it is pending. Restart the game.");
        }
        List<Installed> cycle = cycleFrom(mod, new ArrayList<>(List.of(mod)), new HashSet<>());
        if (!cycle.isEmpty()) {
            return Reason.waiting(Code.DEPENDENCY_CYCLE, describeCycle(cycle));
        }
        List<Reason> reasons = new ArrayList<>();
        mod.components.missing().stream()
                .filter(need -> !isPresent.test(need, mod.bundle))
                .forEach(need -> reasons.add(explain(need, mod)));
        if (reasons.isEmpty()) {
            mods.packageProviders(mod, false).stream()
                    .filter(provider -> !provider.isRunning())
                    .forEach(provider -> reasons.add(notRunning(provider, "", mods)));
        }
        return Reason.joining(reasons).orElse(Reason.waiting(Code.STARTING, "it is about to start."));
    }

    private Reason explain(Components.Need need, Installed mod) {
        String service = "the service " + need.service() + (need.filter() == null ? "" : " matching " + need.filter());
        for (Installed provider : othersOffering(need, mod)) {
            if (!provider.isRunning()) {
                return notRunning(provider, service + " from ", mods);
            }
            if (need.filter() == null) {
                return Reason.waiting(
                        Code.INCOMPATIBLE,
                        "it needs " + service + " from " + nameOf(provider)
                                + ", but the two have different copies of that interface. Update both, or tell their authors.");
            }
        }
        if (services.whyAbsent(need.service()).orElse(null) instanceof AbsentServices.Absence absence) {
            return Reason.waiting(absence.isOnItsWay() ? Code.STARTING : Code.MISSING_SERVICE, absence.reason());
        }
        for (Bundle part : loaderBundles) {
            if (need.filter() == null && Installed.servicesOfferedBy(part).contains(need.service())) {
                return Reason.waiting(
                        Code.DEPENDENCY_NOT_RUNNING,
                        "it needs " + service + " from a part of Hotgraft (" + part.getSymbolicName()
                                + ") that is not running. Switch that on, or restart the game.");
            }
        }
        return Reason.waiting(
                Code.MISSING_SERVICE, "it needs " + service + ", which " + whoFailsToOffer(need.service(), mod));
    }

    private List<Installed> othersOffering(Components.Need need, Installed mod) {
        return mods.offering(need.service()).stream()
                .filter(provider -> !provider.equals(mod))
                .toList();
    }

    private String whoFailsToOffer(String service, Installed mod) {
        String packageName = service.substring(0, Math.max(0, service.lastIndexOf('.')));
        if (service.matches("dev\\.hotgraft\\.api\\.\\w+\\.(Ui|Canvas|Frame)")) {
            return "is not a service, but is passed to a Panel, Hud or FrameListener. Tell the mod's author.";
        }
        if (packageName.startsWith("dev.hotgraft.api")) {
            return "Hotgraft does not offer for this game. Tell the mod's author.";
        }
        for (BundleWire wire : mod.imports()) {
            Bundle source = wire.getProvider().getBundle();
            if (Installer.isMod(source)
                    && packageName.equals(
                            wire.getCapability().getAttributes().get(PackageNamespace.PACKAGE_NAMESPACE))) {
                return "is defined by " + source.getSymbolicName()
                        + ", but which neither that nor any other running mod offers. Update that mod, or install one that offers the service.";
            }
        }
        return "no running mod offers. Install the mod that " + mod.name() + " is meant to be used with.";
    }

    static Reason notRunning(Installed provider, String what, ModSet mods) {
        String needs = "it needs " + what + nameOf(provider);
        return Reason.waiting(
                Code.DEPENDENCY_NOT_RUNNING,
                mods.isOn(provider.id())
                        ? needs + ", which is not running. It starts when " + provider.name() + " does."
                        : needs + ", which is switched off. Switch " + provider.name() + " on.");
    }

    static String nameOf(Installed mod) {
        return nameOf(mod.name(), mod.id());
    }

    static String nameOf(String name, String id) {
        return name.equals(id) ? id : name + " (" + id + ")";
    }

    /** A path of mods that wait for each other's services and ends where it began, or an empty one. */
    private List<Installed> cycleFrom(Installed mod, List<Installed> path, Set<Installed> visited) {
        for (Components.Need need : mod.components.missing()) {
            for (Installed provider : othersOffering(need, mod)) {
                if (provider.isRunning()
                        || provider.fault != null
                        || !mods.isOn(provider.id())
                        || !visited.add(provider)) {
                    continue;
                }
                path.add(provider);
                if (provider.equals(path.getFirst())
                        || !cycleFrom(provider, path, visited).isEmpty()) {
                    return path;
                }
                path.removeLast();
            }
        }
        return List.of();
    }

    private static String describeCycle(List<Installed> cycle) {
        StringJoiner steps = new StringJoiner(", which needs ", "it needs ", "");
        for (int i = 1; i < cycle.size(); i++) {
            Installed provider = cycle.get(i);
            String service = cycle.get(i - 1).components.missing().stream()
                    .map(Components.Need::service)
                    .filter(provider.offers::contains)
                    .findFirst()
                    .orElseThrow();
            steps.add(service + " from " + nameOf(provider));
        }
        return steps + ". That is a cycle, so none can start first. Ask an author to make one of these needs optional.";
    }
}
