package dev.hotgraft.mods;

import dev.hotgraft.lib.catalog.ModFile;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.owner.Owners;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.ServiceRegistration;
import org.osgi.framework.hooks.resolver.ResolverHook;
import org.osgi.framework.hooks.resolver.ResolverHookFactory;
import org.osgi.framework.namespace.PackageNamespace;
import org.osgi.framework.wiring.BundleCapability;
import org.osgi.framework.wiring.BundleRequirement;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.framework.wiring.FrameworkWiring;

/**
 * Installs mods' bundles, all off the game thread.
 *
 * <p>A new version is installed and wired beside the old one, which goes on running and is there to fall back on. The
 * resolver is shown only the set of mods that is being prepared.
 */
final class Installer implements ResolverHook {

    private static final String LOCATION = "mod:";

    private final BundleContext context;

    private final FrameworkWiring wiring;
    private final AtomicLong installs;
    private final ServiceRegistration<ResolverHookFactory> hook;
    private final Retirement retirement;
    private volatile Set<Bundle> visible = Set.of();

    Installer(BundleContext context, Host host, Owners owners, Worker worker) {
        this.context = context;

        this.wiring = context.getBundle(Constants.SYSTEM_BUNDLE_ID).adapt(FrameworkWiring.class);
        this.installs = host.lasting("mods.installs", AtomicLong::new);
        this.hook = context.registerService(ResolverHookFactory.class, _ -> this, null);
        this.retirement = new Retirement(wiring, owners, worker, host.log("mods"));
    }

    void close() {
        hook.unregister();
    }

    static boolean isMod(Bundle bundle) {
        return bundle.getLocation().startsWith(LOCATION);
    }

    static boolean isHiddenFromMods(String packageName) {
        return packageName.startsWith("dev.hotgraft.spi");
    }

    Installed install(ModFile file) throws IOException, BundleException {
        try (InputStream content = Files.newInputStream(file.copy())) {
            return new Installed(
                    file,
                    context.installBundle(LOCATION + file.info().id() + "#" + installs.incrementAndGet(), content));
        }
    }

    /** Wires whichever of the new mods can be, to the others and to the loader, and loads their classes. */
    void prepare(ModSet mods, ModSet before) {
        visible = mods.all().stream().map(mod -> mod.bundle).collect(Collectors.toUnmodifiableSet());
        List<Installed> unresolved = mods.all().stream()
                .filter(mod -> !mod.isResolved() && !before.contains(mod))
                .toList();
        if (!unresolved.isEmpty()) {
            wiring.resolveBundles(unresolved.stream().map(mod -> mod.bundle).toList());
            unresolved.stream()
                    .filter(mod -> mod.isResolved() && mods.isOn(mod.id()))
                    .forEach(Installer::loadClasses);
        }
    }

    private static void loadClasses(Installed mod) {
        for (String name : mod.file.ownClasses()) {
            try {
                // Asking for members makes the JVM verify and link the class. None of its code runs.
                var _ = mod.bundle.loadClass(name).getDeclaredConstructors();
            } catch (ClassNotFoundException | LinkageError _) {
                // If the mod ever uses this class, it fails then, in its own name.
            }
        }
    }

    void retire(Installed mod) {
        retirement.retire(mod.bundle);
    }

    /** Retires what this bundle's run before a restart has left. */
    void retireLeftovers() {
        Arrays.stream(context.getBundles()).filter(Installer::isMod).forEach(retirement::retire);
    }

    /** Must remove nothing: Felix 7.0.5 would then also hide every provider that is resolved already. */
    @Override
    public void filterResolvable(Collection<BundleRevision> candidates) {}

    @Override
    public void filterSingletonCollisions(BundleCapability singleton, Collection<BundleCapability> collisions) {
        collisions.clear();
    }

    @Override
    public void filterMatches(BundleRequirement requirement, Collection<BundleCapability> candidates) {
        boolean forMod = isMod(requirement.getRevision().getBundle());
        candidates.removeIf(capability -> {
            Bundle provider = capability.getRevision().getBundle();
            if (isMod(provider)) {
                return !forMod || !visible.contains(provider);
            }
            return forMod
                    && capability.getAttributes().get(PackageNamespace.PACKAGE_NAMESPACE) instanceof String name
                    && isHiddenFromMods(name);
        });
    }

    @Override
    public void end() {}
}
