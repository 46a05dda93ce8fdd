package dev.hotgraft.mods;

import dev.hotgraft.lib.catalog.ModFile;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.namespace.PackageNamespace;
import org.osgi.framework.wiring.BundleCapability;
import org.osgi.framework.wiring.BundleRequirement;
import org.osgi.framework.wiring.BundleWire;

/**
 * What one swap is to do: the difference between the mods as they are and as the folder and the switches want them,
 * less what must wait for the game's next start.
 */
final class Plan {

    /** The file that each ID is to have afterwards. */
    final Map<String, ModFile> files = new TreeMap<>();

    final Set<String> switchedOff;

    /** The mods that get a new bundle, or none. */
    final Set<Installed> replaced = new HashSet<>();

    /** The mods that stop, if they run. */
    final Set<Installed> stopped = new HashSet<>();

    /** For each ID whose change must wait, the name of the mod that needs the restart. */
    final Map<String, String> pending = new HashMap<>();

    private final ModSet current;
    private final RestartRule restartRule;

    /**
     * Makes the plan.
     *
     * @param reloads IDs that get a new bundle even if their file is the same
     */
    Plan(
            ModSet current,
            Map<String, ModFile> wanted,
            Set<String> wantedOff,
            Set<String> reloads,
            RestartRule restartRule) {
        this.current = current;
        this.restartRule = restartRule;
        this.switchedOff = new HashSet<>(wantedOff);
        files.putAll(wanted);
        for (Installed mod : current.all()) {
            ModFile file = wanted.get(mod.id());
            if (!mod.file.equals(file) || reloads.contains(mod.id())) {
                replace(mod, file);
            }
            if (mod.hasJustFaulted()) {
                stopped.addAll(current.withDependants(List.of(mod)));
            } else if (mod.isRunning() && wantedOff.contains(mod.id()) && !stopUnlessPending(mod, List.of(mod))) {
                switchedOff.remove(mod.id());
            }
        }
        if (files.entrySet().stream()
                .anyMatch(file ->
                        !(current.get(file.getKey()) instanceof Installed mod && mod.file.equals(file.getValue())))) {
            // A new file may bring what these lack. They are wired as new bundles, which a failed swap can discard.
            current.all().stream().filter(mod -> !mod.isResolved()).forEach(replaced::add);
        }
    }

    private void replace(Installed mod, @Nullable ModFile file) {
        Set<Installed> importers = current.withImporters(List.of(mod));
        if (mod.isRunning() && file != null && file.info().needsRestart()) {
            pending.put(mod.id(), file.info().name());
        } else if (stopUnlessPending(mod, importers)) {
            replaced.addAll(importers);
            return;
        }
        files.put(mod.id(), mod.file);
    }

    private boolean stopUnlessPending(Installed changed, Collection<Installed> mods) {
        Set<Installed> affected = current.withDependants(mods);
        Optional<Installed> objector = restartRule.objector(affected);
        objector.ifPresentOrElse(mod -> pending.put(changed.id(), mod.name()), () -> stopped.addAll(affected));
        return objector.isEmpty();
    }

    /** Also replaces the mods that went without an optional package which a new bundle in {@code next} exports. */
    void rewireWithin(ModSet next) {
        List<BundleCapability> exports = next.all().stream()
                .filter(mod -> mod.isResolved() && !current.contains(mod))
                .flatMap(mod -> mod.revision().getDeclaredCapabilities(PackageNamespace.PACKAGE_NAMESPACE).stream())
                .toList();
        for (Installed mod : current.all()) {
            if (!exports.isEmpty() && next.contains(mod) && wouldImportAny(mod, exports)) {
                Set<Installed> importers = next.withImporters(List.of(mod));
                Set<Installed> affected = current.withDependants(importers);
                if (restartRule.objector(affected).isEmpty()) {
                    replaced.addAll(importers);
                    stopped.addAll(affected);
                }
            }
        }
    }

    private static boolean wouldImportAny(Installed mod, List<BundleCapability> exports) {
        Set<BundleRequirement> wired =
                mod.imports().stream().map(BundleWire::getRequirement).collect(Collectors.toSet());
        return mod.revision().getDeclaredRequirements(PackageNamespace.PACKAGE_NAMESPACE).stream()
                .anyMatch(requirement ->
                        !wired.contains(requirement) && exports.stream().anyMatch(requirement::matches));
    }
}
