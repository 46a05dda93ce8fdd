package dev.hotgraft.mods;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.runtime.ServiceComponentRuntime;
import org.osgi.service.component.runtime.dto.ComponentConfigurationDTO;
import org.osgi.service.component.runtime.dto.ComponentDescriptionDTO;
import org.osgi.service.component.runtime.dto.ReferenceDTO;
import org.osgi.service.component.runtime.dto.UnsatisfiedReferenceDTO;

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
        Collection<ComponentDescriptionDTO> descriptions = runtime.getComponentDescriptionDTOs(mod.bundle);
        String main = mod.file.info().mainClass();
        // Beside a main component, the others may be extras that wait for another mod.
        boolean mainDecides =
                descriptions.stream().anyMatch(description -> description.implementationClass.equals(main));
        boolean waits = false;
        Set<Need> missing = new LinkedHashSet<>();
        Set<String> held = new HashSet<>();
        for (ComponentDescriptionDTO description : descriptions) {
            Map<String, String> services = new HashMap<>();
            for (ReferenceDTO reference : description.references) {
                services.put(reference.name, reference.interfaceName);
                if (reference.policy.equals("static") || reference.cardinality.startsWith("1")) {
                    held.add(reference.interfaceName);
                }
            }
            for (ComponentConfigurationDTO configuration : runtime.getComponentConfigurationDTOs(description)) {
                for (UnsatisfiedReferenceDTO reference : configuration.unsatisfiedReferences) {
                    waits |= !mainDecides || description.implementationClass.equals(main);
                    missing.add(new Need(services.getOrDefault(reference.name, reference.name), reference.target));
                }
            }
        }
        // A service of its own is missing only because of another that is, unless its components need each other.
        List<Need> foreign = missing.stream()
                .filter(need -> !mod.offers.contains(need.service()))
                .toList();
        return new Components(!waits ? List.of() : foreign.isEmpty() ? List.copyOf(missing) : foreign, held);
    }
}
