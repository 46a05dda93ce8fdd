package dev.hotgraft.mods;

import dev.hotgraft.spi.mods.ModDetails;
import dev.hotgraft.spi.mods.ModStatus;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.namespace.PackageNamespace;

/** Puts together the {@link ModDetails} of one moment. */
final class Inspection {

    private final ModSet mods;
    private final LoaderParts parts;
    private final Reasons reasons;
    private final PartHealth health;
    private final Ties ties;

    Inspection(ModSet mods, LoaderParts parts, Reasons reasons, PartHealth health) {
        this.mods = mods;
        this.parts = parts;
        this.reasons = reasons;
        this.health = health;
        this.ties =
                new Ties(Stream.concat(parts.own().stream(), mods.all().stream().map(mod -> mod.bundle))
                        .toList());
    }

    ModDetails of(String id) {
        if (mods.get(id) instanceof Installed mod) {
            return ofMod(mod);
        }
        return parts.find(id)
                .map(this::ofPart)
                .orElse(new ModDetails(
                        List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), ""));
    }

    private ModDetails ofMod(Installed mod) {
        // A mod that is not wired, or not fully, knows from its build whom it lacks.
        Map<String, ModDetails.Link> needs = new TreeMap<>();
        links(ties.providersOf(mod.bundle)).forEach(link -> needs.put(link.id(), link));
        builtAgainst(mod).forEach(link -> needs.putIfAbsent(link.id(), link));
        Map<String, ModDetails.Link> neededBy = new TreeMap<>();
        links(ties.usersOf(mod.bundle)).forEach(link -> neededBy.put(link.id(), link));
        mods.all()
                .forEach(other -> builtAgainst(other).stream()
                        .filter(link -> link.id().equals(mod.id()))
                        .forEach(link -> neededBy.putIfAbsent(
                                other.id(), new ModDetails.Link(other.id(), other.name(), link.optional()))));
        List<ModDetails.Service> uses = uses(mod.bundle);
        return new ModDetails(
                List.copyOf(needs.values()),
                List.copyOf(neededBy.values()),
                offers(mod.bundle),
                uses,
                unmet(mod, needs.values(), uses),
                othersRunning(mods.withDependants(List.of(mod)), mod),
                othersRunning(mods.withDependants(mods.withImporters(List.of(mod))), mod),
                "");
    }

    private static List<ModDetails.Link> builtAgainst(Installed mod) {
        List<ModDetails.Link> links = new ArrayList<>();
        mod.file
                .info()
                .providers()
                .forEach((name, provider) -> links.add(new ModDetails.Link(
                        provider.id(),
                        provider.name(),
                        mod.revision().getDeclaredRequirements(PackageNamespace.PACKAGE_NAMESPACE).stream()
                                .filter(Installed::isOptional)
                                .anyMatch(wanted -> wanted.getDirectives()
                                        .getOrDefault("filter", "")
                                        .contains("=" + name + ")")))));
        return links;
    }

    private List<String> unmet(Installed mod, Collection<ModDetails.Link> needs, List<ModDetails.Service> uses) {
        List<String> unmet = new ArrayList<>();
        if (!mod.isRunning()
                && reasons.whyNotRunning(mod) instanceof Reason reason
                && reason.state() == ModStatus.State.WAITING) {
            reason.parts().forEach(part -> unmet.add(Character.toUpperCase(part.charAt(0)) + part.substring(1)));
        }
        for (ModDetails.Link link : needs) {
            Installed provider = mods.get(link.id());
            if (link.optional() && parts.find(link.id()).isEmpty() && (provider == null || !provider.isRunning())) {
                unmet.add("It can also work with " + link.name() + ", which is "
                        + (provider == null ? "not installed. Install" : "not running. Start")
                        + " that if you want it to.");
            }
        }
        uses.stream()
                .filter(service -> service.others().isEmpty() && (service.optional() || mod.isRunning()))
                .forEach(service -> unmet.add("It can also use the service " + service.type()
                        + ", which no installed mod offers. Install one that does if you want it to."));
        return unmet;
    }

    private static List<String> othersRunning(Set<Installed> affected, Installed mod) {
        return affected.stream()
                .filter(other -> other.isRunning() && !other.equals(mod))
                .map(Installed::name)
                .toList();
    }

    private ModDetails ofPart(Bundle part) {
        Set<Bundle> affected = ties.withDependants(part);
        Stream<Bundle> running =
                mods.all().stream().filter(Installed::isRunning).map(mod -> mod.bundle);
        return new ModDetails(
                links(ties.providersOf(part)),
                links(ties.usersOf(part)),
                offers(part),
                uses(part),
                health.unmet(part),
                namesOfOthers(affected.stream(), part),
                namesOfOthers(Stream.concat(affected.stream(), running), part),
                LoaderParts.isEssential(part) || affected.stream().anyMatch(LoaderParts::carriesOverlay)
                        ? "The overlay cannot work without this part, so it cannot be switched off from here."
                        : "");
    }

    private static List<String> namesOfOthers(Stream<Bundle> bundles, Bundle self) {
        return bundles.filter(bundle -> !bundle.equals(self))
                .distinct()
                .map(LoaderParts::nameOf)
                .toList();
    }

    private static List<ModDetails.Link> links(Map<Bundle, Boolean> bundles) {
        return bundles.entrySet().stream()
                .map(entry -> new ModDetails.Link(
                        entry.getKey().getSymbolicName(), LoaderParts.nameOf(entry.getKey()), entry.getValue()))
                .toList();
    }

    /** The framework knows who uses a component, but not through which of its interfaces. */
    private List<ModDetails.Service> offers(Bundle bundle) {
        if (bundle.getState() != Bundle.ACTIVE) {
            return Installed.servicesOfferedBy(bundle).stream()
                    .sorted()
                    .map(service -> new ModDetails.Service(service, List.of(), false))
                    .toList();
        }
        Bundle self = parts.context().getBundle();
        return ModSet.elements(bundle.getRegisteredServices())
                .map(service -> new ModDetails.Service(
                        String.join(", ", ModSet.namesOf(service)),
                        // This bundle holds every mod's services, only to keep them alive.
                        namesOfOthers(
                                ModSet.elements(service.getUsingBundles())
                                        .filter(user -> !user.equals(self) || !Installer.isMod(bundle)),
                                bundle),
                        false))
                .toList();
    }

    private List<ModDetails.Service> uses(Bundle bundle) {
        List<ModDetails.Service> services = new ArrayList<>();
        Installed.servicesUsedBy(bundle).forEach((service, optional) -> {
            List<String> offering =
                    ties.offering(service).stream().map(LoaderParts::nameOf).toList();
            boolean fromFramework = offering.isEmpty() && parts.context().getServiceReference(service) != null;
            services.add(new ModDetails.Service(service, fromFramework ? List.of("Hotgraft") : offering, optional));
        });
        return services;
    }
}
