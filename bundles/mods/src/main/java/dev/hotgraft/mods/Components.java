package dev.hotgraft.mods;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.service.component.runtime.ServiceComponentRuntime;
import org.osgi.service.component.runtime.dto.ComponentDescriptionDTO;
import org.osgi.service.component.runtime.dto.ReferenceDTO;

/**
 * How a started mod's components stand.
 *
 * @param missing the services for want of which the mod cannot run
 * @param held the services whose coming or going would make Declarative Services rebuild one of its components
 */
record Components(List<Need> missing, Set<String> held) {

    static final Components NONE = new Components(List.of(), Set.of());

    /** A service, with the filter that it must match if there is one. */
    record Need(String service, @Nullable String filter) {}

    static Components of(Installed mod, ServiceComponentRuntime runtime) {
        return of(mod.bundle, mod.file.info().mainClass(), runtime);
    }

    static Components of(Bundle bundle, String mainClass, ServiceComponentRuntime runtime) {
        Map<ComponentDescriptionDTO, List<Need>> unsatisfied = new LinkedHashMap<>();
        Set<String> held = new HashSet<>();
        for (ComponentDescriptionDTO description : runtime.getComponentDescriptionDTOs(bundle)) {
            Map<String, String> services = new HashMap<>();
            for (ReferenceDTO reference : description.references) {
                services.put(reference.name, reference.interfaceName);
                if (reference.policy.equals("static") || reference.cardinality.startsWith("1")) {
                    held.add(reference.interfaceName);
                }
            }
            unsatisfied.put(
                    description,
                    runtime.getComponentConfigurationDTOs(description).stream()
                            .flatMap(configuration -> Arrays.stream(configuration.unsatisfiedReferences))
                            .map(reference ->
                                    new Need(services.getOrDefault(reference.name, reference.name), reference.target))
                            .toList());
        }
        // Beside a main component, the others may be extras that wait for another mod.
        List<ComponentDescriptionDTO> main = unsatisfied.keySet().stream()
                .filter(description -> description.implementationClass.equals(mainClass))
                .toList();
        return new Components(rootNeeds(main.isEmpty() ? unsatisfied.keySet() : main, unsatisfied), held);
    }

    /** What these components lack, where a service of the mod's own stands for what its component lacks. */
    private static List<Need> rootNeeds(
            Collection<ComponentDescriptionDTO> components, Map<ComponentDescriptionDTO, List<Need>> unsatisfied) {
        Function<ComponentDescriptionDTO, List<Need>> needsOf =
                component -> unsatisfied.getOrDefault(component, List.of());
        Function<Need, List<ComponentDescriptionDTO>> waitingProviders = need -> unsatisfied.keySet().stream()
                .filter(own -> List.of(own.serviceInterfaces).contains(need.service())
                        && !needsOf.apply(own).isEmpty())
                .toList();
        Set<Need> all = ModSet.reach(
                components.stream()
                        .flatMap(component -> needsOf.apply(component).stream())
                        .toList(),
                need -> waitingProviders.apply(need).stream()
                        .flatMap(own -> needsOf.apply(own).stream())
                        .toList());
        List<Need> roots = all.stream()
                .filter(need -> waitingProviders.apply(need).isEmpty())
                .toList();
        // There are none if the mod's components need each other.
        return roots.isEmpty() ? List.copyOf(all) : roots;
    }
}
