package dev.hotgraft.mods;

import dev.hotgraft.lib.catalog.ModFile;
import dev.hotgraft.spi.owner.Fault;
import dev.hotgraft.spi.owner.Owner;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.Constants;
import org.osgi.framework.namespace.PackageNamespace;
import org.osgi.framework.wiring.BundleCapability;
import org.osgi.framework.wiring.BundleRequirement;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.framework.wiring.BundleWire;
import org.osgi.framework.wiring.BundleWiring;

/** One jar of a mod, installed as a bundle. A reload makes a new one beside it. */
final class Installed {

    private static final String SERVICE_NAMESPACE = "osgi.service";
    private static final Pattern SERVICE_FILTER = Pattern.compile("objectClass=([^)]+)");

    final ModFile file;
    final Bundle bundle;

    /** The services that its components offer and refer to, by the manifest. */
    final Set<String> offers;

    final Set<String> uses;

    // The rest is written on the game thread, and read by the worker once the gap is over.

    /** Set while it runs. */
    volatile @Nullable Owner owner;

    /** Why it last failed. It is not started again while this is set. */
    volatile @Nullable Fault fault;

    /** What its components were waiting for, and what they hold, when it was last started. */
    volatile Components components = Components.NONE;

    Installed(ModFile file, Bundle bundle) {
        this.file = file;
        this.bundle = bundle;
        this.offers = servicesOfferedBy(bundle);
        this.uses = servicesUsedBy(bundle).keySet();
    }

    /** The services that its components refer to, and whether they can do without each. */
    static Map<String, Boolean> servicesUsedBy(Bundle bundle) {
        Map<String, Boolean> services = new TreeMap<>();
        for (BundleRequirement requirement :
                bundle.adapt(BundleRevision.class).getDeclaredRequirements(SERVICE_NAMESPACE)) {
            Matcher service = SERVICE_FILTER.matcher(requirement.getDirectives().getOrDefault("filter", ""));
            if (service.find()) {
                services.merge(service.group(1), isOptional(requirement), Boolean::logicalAnd);
            }
        }
        return services;
    }

    static Set<String> servicesOfferedBy(Bundle bundle) {
        Set<String> services = new HashSet<>();
        for (BundleCapability capability :
                bundle.adapt(BundleRevision.class).getDeclaredCapabilities(SERVICE_NAMESPACE)) {
            if (capability.getAttributes().get(Constants.OBJECTCLASS) instanceof List<?> names) {
                names.forEach(name -> services.add(String.valueOf(name)));
            }
        }
        return services;
    }

    static boolean isOptional(BundleRequirement requirement) {
        String resolution = requirement.getDirectives().get(Constants.RESOLUTION_DIRECTIVE);
        return resolution != null && !resolution.equals(Constants.RESOLUTION_MANDATORY);
    }

    String id() {
        return file.info().id();
    }

    String name() {
        return file.info().name();
    }

    BundleRevision revision() {
        return bundle.adapt(BundleRevision.class);
    }

    boolean isResolved() {
        return bundle.getState() != Bundle.INSTALLED;
    }

    boolean isRunning() {
        return owner != null;
    }

    boolean hasJustFaulted() {
        Owner running = owner;
        return running != null && running.faultIfAny().isPresent();
    }

    boolean waitsForSymbol() {
        Fault last = fault;
        return last != null && last.isMissingSymbol();
    }

    /** Its wires to the packages that it imports. */
    List<BundleWire> imports() {
        return importsOf(bundle);
    }

    static List<BundleWire> importsOf(Bundle bundle) {
        BundleWiring wiring = bundle.adapt(BundleWiring.class);
        return wiring == null ? List.of() : wiring.getRequiredWires(PackageNamespace.PACKAGE_NAMESPACE);
    }
}
