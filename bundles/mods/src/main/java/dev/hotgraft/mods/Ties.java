package dev.hotgraft.mods;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.osgi.framework.Bundle;
import org.osgi.framework.wiring.BundleWire;

/** What the manifests and the wiring say of who needs whom, among mods and the loader's parts alike. */
final class Ties {

    private final List<Bundle> bundles;
    private final Map<String, List<Bundle>> byService = new HashMap<>();
    private final Map<Bundle, Map<Bundle, Boolean>> providers = new HashMap<>();

    Ties(List<Bundle> bundles) {
        this.bundles = bundles;
        for (Bundle bundle : bundles) {
            Installed.servicesOfferedBy(bundle)
                    .forEach(service -> byService
                            .computeIfAbsent(service, _ -> new ArrayList<>())
                            .add(bundle));
        }
    }

    List<Bundle> offering(String service) {
        return byService.getOrDefault(service, List.of());
    }

    /** The other bundles whose packages or services this one takes, and whether it can do without each. */
    Map<Bundle, Boolean> providersOf(Bundle bundle) {
        return providers.computeIfAbsent(bundle, this::findProviders);
    }

    private Map<Bundle, Boolean> findProviders(Bundle bundle) {
        Map<Bundle, Boolean> found = new TreeMap<>();
        Installed.servicesUsedBy(bundle).forEach((service, optional) -> {
            // What plugs into a part of the loader is not something that the part needs.
            if (!optional || Installer.isMod(bundle)) {
                offering(service).forEach(provider -> found.merge(provider, optional, Boolean::logicalAnd));
            }
        });
        for (BundleWire wire : Installed.importsOf(bundle)) {
            Bundle provider = wire.getProvider().getBundle();
            if (Installer.isMod(provider)) {
                found.merge(provider, Installed.isOptional(wire.getRequirement()), Boolean::logicalAnd);
            }
        }
        found.remove(bundle);
        return found;
    }

    /** The reverse of {@link #providersOf}. */
    Map<Bundle, Boolean> usersOf(Bundle provider) {
        Map<Bundle, Boolean> users = new TreeMap<>();
        for (Bundle bundle : bundles) {
            if (providersOf(bundle).get(provider) instanceof Boolean optional) {
                users.put(bundle, optional);
            }
        }
        return users;
    }

    /** This bundle, and all started ones that cannot do without it. */
    Set<Bundle> withDependants(Bundle bundle) {
        return ModSet.reach(
                List.of(bundle),
                provider -> usersOf(provider).entrySet().stream()
                        .filter(user -> !user.getValue() && user.getKey().getState() == Bundle.ACTIVE)
                        .map(Map.Entry::getKey)
                        .toList());
    }
}
