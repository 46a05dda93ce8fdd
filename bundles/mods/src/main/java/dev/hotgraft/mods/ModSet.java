package dev.hotgraft.mods;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.Constants;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.namespace.PackageNamespace;
import org.osgi.framework.wiring.BundleWiring;

/** A mod for each ID, which of them are switched off, and how they depend on each other. Immutable. */
final class ModSet {

    static final ModSet EMPTY = new ModSet(Map.of(), Set.of());

    private final Map<String, Installed> byId;
    private final Map<Bundle, Installed> byBundle = new HashMap<>();
    private final Map<String, List<Installed>> byService = new HashMap<>();
    private final Set<String> switchedOff;

    ModSet(Map<String, Installed> mods, Set<String> switchedOff) {
        this.byId = new TreeMap<>(mods);
        this.switchedOff = Set.copyOf(switchedOff);
        for (Installed mod : byId.values()) {
            byBundle.put(mod.bundle, mod);
            mod.offers.forEach(service ->
                    byService.computeIfAbsent(service, _ -> new ArrayList<>()).add(mod));
        }
    }

    /** In the order of their IDs. */
    Collection<Installed> all() {
        return byId.values();
    }

    @Nullable
    Installed get(String id) {
        return byId.get(id);
    }

    boolean contains(Installed mod) {
        return byBundle.containsKey(mod.bundle);
    }

    boolean isOn(String id) {
        return !switchedOff.contains(id);
    }

    List<Installed> offering(String service) {
        return byService.getOrDefault(service, List.of());
    }

    /** The other mods whose packages this one is wired to. */
    List<Installed> packageProviders(Installed mod, boolean optionalToo) {
        return mod.imports().stream()
                .filter(wire -> optionalToo || !Installed.isOptional(wire.getRequirement()))
                .flatMap(wire ->
                        Stream.ofNullable(byBundle.get(wire.getProvider().getBundle())))
                .filter(provider -> !provider.equals(mod))
                .distinct()
                .toList();
    }

    /** The mods that should start before this one, if they can. */
    List<Installed> providers(Installed mod) {
        return Stream.concat(
                        mod.uses.stream().sorted().flatMap(service -> offering(service).stream()),
                        packageProviders(mod, true).stream())
                .filter(provider -> !provider.equals(mod))
                .distinct()
                .toList();
    }

    /** Providers first, and otherwise by ID. A cycle is cut where it is met. */
    List<Installed> inStartOrder() {
        List<Installed> order = new ArrayList<>();
        Set<Installed> visited = new HashSet<>();
        all().forEach(mod -> visit(mod, visited, order));
        return order;
    }

    private void visit(Installed mod, Set<Installed> visited, List<Installed> order) {
        if (visited.add(mod)) {
            providers(mod).forEach(provider -> visit(provider, visited, order));
            order.add(mod);
        }
    }

    /** These mods, and all that are wired to their packages, directly or not. */
    Set<Installed> withImporters(Collection<Installed> mods) {
        return reach(mods, provider -> dependants(provider, true));
    }

    /** These mods, and all running ones that cannot run on without them. */
    Set<Installed> withDependants(Collection<Installed> mods) {
        return reach(
                mods,
                provider -> Stream.concat(dependants(provider, false).stream(), holders(provider))
                        .filter(Installed::isRunning)
                        .toList());
    }

    private List<Installed> dependants(Installed provider, boolean optionalToo) {
        BundleWiring wiring = provider.bundle.adapt(BundleWiring.class);
        return wiring == null
                ? List.of()
                : wiring.getProvidedWires(PackageNamespace.PACKAGE_NAMESPACE).stream()
                        .filter(wire -> optionalToo || !Installed.isOptional(wire.getRequirement()))
                        .flatMap(wire -> Stream.ofNullable(
                                byBundle.get(wire.getRequirer().getBundle())))
                        .toList();
    }

    private Stream<Installed> holders(Installed provider) {
        return elements(provider.bundle.getRegisteredServices())
                .flatMap(service -> elements(service.getUsingBundles())
                        .flatMap(user -> Stream.ofNullable(byBundle.get(user)))
                        .filter(user -> !Collections.disjoint(user.components.held(), namesOf(service))));
    }

    static List<String> namesOf(ServiceReference<?> service) {
        return List.of((String[]) service.getProperty(Constants.OBJECTCLASS));
    }

    /** The framework returns null for an empty array. */
    static <T> Stream<T> elements(T @Nullable [] array) {
        return array == null ? Stream.empty() : Arrays.stream(array);
    }

    static <T> Set<T> reach(Collection<T> from, Function<T, List<T>> next) {
        Set<T> reached = new LinkedHashSet<>(from);
        Deque<T> pending = new ArrayDeque<>(from);
        while (!pending.isEmpty()) {
            next.apply(pending.remove()).stream().filter(reached::add).forEach(pending::add);
        }
        return reached;
    }
}
