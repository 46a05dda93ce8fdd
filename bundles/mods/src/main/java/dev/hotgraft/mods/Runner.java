package dev.hotgraft.mods;

import dev.hotgraft.spi.owner.Owner;
import dev.hotgraft.spi.owner.Owners;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.service.component.runtime.ServiceComponentRuntime;

/**
 * Starts and stops mods. All of this happens on the game thread.
 *
 * <p>A mod's bundle is started only for as long as the mod runs. One that must wait is stopped again, since
 * Declarative Services would otherwise activate it later on whichever thread brought the last service.
 */
final class Runner {

    private final BundleContext context;
    private final Owners owners;
    private final ServiceComponentRuntime runtime;
    private final Handovers handovers;
    private final RestartRule restartRule;

    /** In the order in which they started. Guarded by this, since the game may end while the worker plans. */
    private final List<Installed> running = new ArrayList<>();

    private boolean closed;
    private boolean paused;

    Runner(
            BundleContext context,
            Owners owners,
            ServiceComponentRuntime runtime,
            Handovers handovers,
            RestartRule restartRule) {
        this.context = context;
        this.owners = owners;
        this.runtime = runtime;
        this.handovers = handovers;
        this.restartRule = restartRule;
    }

    /** Stops every mod, and starts none from now on. */
    synchronized void close() {
        closed = true;
        stopAll();
    }

    /** Stops every mod until {@link #resume}, unless one of them could not be started again. */
    synchronized void pause() {
        if (restartRule.objector(running).isEmpty()) {
            paused = true;
            stopAll();
        }
    }

    synchronized void resume(ModSet mods) {
        if (paused) {
            paused = false;
            startAll(mods, _ -> true);
        }
    }

    synchronized void stopAll() {
        stop(Set.copyOf(running));
    }

    /** Stops those of these that run, the latest first. */
    synchronized void stop(Set<Installed> mods) {
        for (Installed mod : List.copyOf(running.reversed())) {
            if (mods.contains(mod)) {
                running.remove(mod);
                stopBundle(mod, Objects.requireNonNull(mod.owner));
            }
        }
    }

    private void stopBundle(Installed mod, Owner owner) {
        mod.fault = owner.faultIfAny().orElse(null);
        // Hooks go first, so that no new call meets a mod that is half deactivated.
        owner.close();
        owner.run(
                "while stopping",
                () -> lifecycle(() -> mod.bundle.stop(Bundle.STOP_TRANSIENT), owner, "while stopping"));
        mod.owner = null;
    }

    /** Whether a running mod has lost a service that it cannot do without. */
    boolean hasLostService(Installed mod) {
        return mod.isRunning() && !Components.of(mod, runtime).missing().isEmpty();
    }

    /** Whether starting this mod now could succeed. */
    boolean isWorthStarting(Installed mod, ModSet mods) {
        return !mod.isRunning()
                && mod.fault == null
                && mod.isResolved()
                && mods.isOn(mod.id())
                && restartRule.mayStart(mod)
                && mod.components.missing().stream().allMatch(need -> isRegistered(need, mod.bundle))
                && mods.packageProviders(mod, false).stream()
                        .allMatch(provider -> provider.isRunning() || waitsFor(provider, mod, mods));
    }

    /** Whether the provider depends on the mod in turn, and nothing else is known to keep it from starting. */
    private static boolean waitsFor(Installed provider, Installed mod, ModSet mods) {
        return ModSet.reach(List.of(provider), mods::providers).contains(mod)
                && ModSet.reach(List.of(provider), other -> mods.packageProviders(other, false)).stream()
                        .allMatch(needed -> needed.fault == null && mods.isOn(needed.id()));
    }

    /** Whether there is such a service that this bundle's classes could use. */
    boolean isRegistered(Components.Need need, Bundle user) {
        try {
            return ModSet.elements(context.getAllServiceReferences(need.service(), need.filter()))
                    .anyMatch(service -> service.isAssignableTo(user, need.service()));
        } catch (InvalidSyntaxException _) {
            return false;
        }
    }

    /** Starts every mod that can run, and is allowed to when its turn comes. */
    synchronized void startAll(ModSet mods, Predicate<Installed> allowed) {
        List<Installed> earlier = List.copyOf(running);
        startInOrder(mods, allowed);

        // A component sees an optional service only if that was there first.
        Set<String> arrived = new HashSet<>();
        running.stream().filter(mod -> !earlier.contains(mod)).forEach(mod -> arrived.addAll(mod.offers));
        Set<Installed> outdated = new HashSet<>();
        for (Installed mod : earlier) {
            if (!Collections.disjoint(mod.components.held(), arrived)
                    && restartRule.objector(mods.withDependants(List.of(mod))).isEmpty()) {
                outdated.add(mod);
            }
        }
        if (!outdated.isEmpty()) {
            stop(mods.withDependants(outdated));
            startInOrder(mods, allowed);
        }

        // Mods that import each other's packages were started on trust.
        stop(mods.withDependants(running.stream()
                .filter(mod -> !mods.packageProviders(mod, false).stream().allMatch(Installed::isRunning))
                .toList()));
    }

    private void startInOrder(ModSet mods, Predicate<Installed> allowed) {
        List<Installed> order = mods.inStartOrder();
        // A mod may need a second try when a later one brings a service, but none needs as many as there are mods.
        boolean tried = true;
        for (int pass = 0; tried && pass <= order.size(); pass++) {
            tried = false;
            for (Installed mod : order) {
                if (!closed && !paused && isWorthStarting(mod, mods) && allowed.test(mod)) {
                    start(mod, mods);
                    tried = true;
                }
            }
        }
    }

    private void start(Installed mod, ModSet mods) {
        Owner owner = owners.begin(mod.bundle);
        owner.run("while starting", () -> {
            lifecycle(() -> mod.bundle.start(Bundle.START_TRANSIENT), owner, "while starting");
            mod.components = Components.of(mod, runtime);
            // A component with a service is otherwise built on first use, on the user's thread, and torn down after.
            ModSet.elements(mod.bundle.getRegisteredServices()).forEach(service -> {
                if (mayRun(mod, owner)) {
                    context.getService(service);
                }
            });
        });
        if (mayRun(mod, owner)) {
            owner.commit();
        }
        if (owner.isRunning()) {
            mod.owner = owner;
            running.add(mod);
            handovers.forget(mod.id());
            restartRule.started(mod);
        } else {
            // Components of running mods may have taken up its services meanwhile, and hooked in their mods' names.
            Set<Installed> users = mods.withDependants(List.of(mod));
            if (restartRule.objector(users).isEmpty()) {
                stop(users);
            }
            stopBundle(mod, owner);
        }
    }

    private static boolean mayRun(Installed mod, Owner owner) {
        return owner.faultIfAny().isEmpty() && mod.components.missing().isEmpty();
    }

    private interface Lifecycle {
        void change() throws BundleException;
    }

    private static void lifecycle(Lifecycle step, Owner owner, String activity) {
        try {
            step.change();
        } catch (BundleException e) {
            owner.fault(activity, Objects.requireNonNullElse(e.getCause(), e));
        }
    }
}
