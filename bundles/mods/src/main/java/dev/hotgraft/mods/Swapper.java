package dev.hotgraft.mods;

import dev.hotgraft.lib.catalog.ModFile;
import dev.hotgraft.spi.mods.ModStatus;
import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.osgi.framework.BundleException;

/**
 * Brings the running mods into line with the mods folder. Runs on the worker thread, and borrows the game thread for
 * one gap in which it only stops and starts bundles that are ready.
 */
final class Swapper {

    // The watchdog's patience, so that the last mod to start cannot keep the game past the hold's limit.
    private static final long LAST_START_NANOS = TimeUnit.SECONDS.toNanos(11);

    /** A file that would not start in place of its mod's running version, or that the framework would not take. */
    record Rejection(ModFile file, Reason reason, Components components) {

        boolean waits() {
            return reason.state() == ModStatus.State.WAITING;
        }
    }

    private static final class Uninstallable extends Exception {}

    private final Installer installer;
    private final Runner runner;
    private final Handovers handovers;
    private final RestartRule restartRule;
    private final Function<ModSet, Reasons> reasons;
    private final Consumer<Runnable> inGap;
    private final Map<String, Rejection> rejections = new ConcurrentHashMap<>();
    private List<Object> lastWish = List.of();
    private Map<String, String> pending = Map.of();
    private volatile ModSet current = ModSet.EMPTY;
    private OptionalLong startDeadline = OptionalLong.empty();

    /** {@code inGap} runs its argument on the game thread, and returns when that is done. */
    Swapper(
            Installer installer,
            Runner runner,
            Handovers handovers,
            RestartRule restartRule,
            Function<ModSet, Reasons> reasons,
            Consumer<Runnable> inGap) {
        this.installer = installer;
        this.runner = runner;
        this.handovers = handovers;
        this.restartRule = restartRule;
        this.reasons = reasons;
        this.inGap = inGap;
    }

    ModSet current() {
        return current;
    }

    Map<String, Rejection> rejections() {
        return rejections;
    }

    Map<String, String> pending() {
        return pending;
    }

    /** In the next swap alone, starts no mod that might still be starting at this time. */
    void finishNextBy(long deadline) {
        startDeadline = OptionalLong.of(deadline - LAST_START_NANOS);
    }

    /** Gives these rejected files another chance in the next swap, and returns whether there are any. */
    boolean reconsider(Predicate<Rejection> which) {
        return rejections.values().removeIf(which);
    }

    void apply(Map<String, ModFile> inFolder, Set<String> switchedOff, Set<String> reloads) {
        rejections
                .entrySet()
                .removeIf(entry -> reloads.contains(entry.getKey())
                        || !entry.getValue().file().equals(inFolder.get(entry.getKey())));
        List<Object> wish = List.of(inFolder, switchedOff);
        if (!wish.equals(lastWish)) {
            reconsider(Rejection::waits);
        }
        lastWish = wish;
        Set<String> stillToReload = new HashSet<>(reloads);
        boolean done = false;
        // Each failed round rejects files, and the next goes ahead without them.
        while (!done) {
            Map<String, ModFile> wanted = new HashMap<>(inFolder);
            for (String id : rejections.keySet()) {
                Installed standing = current.get(id);
                wanted.compute(id, (_, _) -> standing == null ? null : standing.file);
                stillToReload.remove(id);
            }
            Plan plan = new Plan(current, wanted, switchedOff, stillToReload, restartRule);
            pending = plan.pending;
            done = carryOut(plan);
        }
        startDeadline = OptionalLong.empty();
        handovers.keepOnly(id -> current.get(id) != null && current.isOn(id));
    }

    /** Returns false if it had to reject a file, in which case all is as before. */
    private boolean carryOut(Plan plan) {
        ModSet before = current;
        Set<Installed> involved = new HashSet<>(before.all());
        try {
            ModSet draft = stage(plan, before, involved);
            plan.rewireWithin(draft);
            ModSet after = stage(plan, draft, involved);
            List<Installed> updates = after.all().stream()
                    .filter(mod -> after.isOn(mod.id())
                            && before.get(mod.id()) instanceof Installed old
                            && old.isRunning()
                            && !old.hasJustFaulted()
                            && !old.file.equals(mod.file))
                    .toList();
            if (rejectAny(updates, Installed::isResolved, after)) {
                return false;
            }
            if (plan.stopped.isEmpty() && after.all().stream().noneMatch(mod -> runner.isWorthStarting(mod, after))) {
                current = after;
            } else {
                inGap.accept(() -> swap(plan, after, updates));
            }
            return current.equals(after);
        } catch (Uninstallable _) {
            return false;
        } finally {
            involved.stream().filter(mod -> !current.contains(mod)).forEach(installer::retire);
        }
    }

    /** Returns a mod for each of the plan's files: that of {@code base} if it can stay, or else a new one. */
    private ModSet stage(Plan plan, ModSet base, Set<Installed> involved) throws Uninstallable {
        Map<String, Installed> next = new HashMap<>();
        for (ModFile file : plan.files.values()) {
            Installed standing = base.get(file.info().id());
            Installed mod = standing == null || plan.replaced.contains(standing) ? install(file) : standing;
            next.put(mod.id(), mod);
            involved.add(mod);
        }
        ModSet staged = new ModSet(next, plan.switchedOff);
        installer.prepare(staged, base);
        return staged;
    }

    private Installed install(ModFile file) throws Uninstallable {
        try {
            return installer.install(file);
        } catch (IOException | BundleException e) {
            if (rejections.put(file.info().id(), new Rejection(file, Reason.uninstallable(e), Components.NONE))
                    != null) {
                throw new IllegalStateException(
                        "The running version of " + file.info().id() + " cannot be installed again", e);
            }
            throw new Uninstallable();
        }
    }

    private void swap(Plan plan, ModSet after, List<Installed> updates) {
        Predicate<Installed> inTime = _ -> startDeadline.isEmpty() || startDeadline.getAsLong() - System.nanoTime() > 0;
        runner.stop(plan.stopped);
        if (!updates.isEmpty()) {
            Runnable restoreStates = handovers.checkpoint();
            // A mod that can start only once must not be part of what may yet be undone.
            runner.startAll(after, mod -> !mod.file.info().needsRestart());
            if (rejectAny(updates, Installed::isRunning, after)) {
                runner.stop(after.withDependants(after.all().stream()
                        .filter(mod -> !current.contains(mod))
                        .toList()));
                restoreStates.run();
                runner.startAll(current, inTime);
                return;
            }
        }
        runner.startAll(after, inTime);
        current = after;
    }

    /** Rejects the updates that fail the test, except those that may only be waiting for another such. */
    private boolean rejectAny(List<Installed> updates, Predicate<Installed> test, ModSet mods) {
        Set<Installed> failed = updates.stream().filter(test.negate()).collect(Collectors.toSet());
        List<Installed> culprits = failed.stream()
                .filter(mod -> mod.fault != null || Collections.disjoint(mods.providers(mod), failed))
                .toList();
        for (Installed mod : culprits.isEmpty() ? failed : culprits) {
            rejections.put(mod.id(), new Rejection(mod.file, reasons.apply(mods).whyNotRunning(mod), mod.components));
        }
        return !failed.isEmpty();
    }
}
