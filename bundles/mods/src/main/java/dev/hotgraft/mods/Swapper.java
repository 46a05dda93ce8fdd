package dev.hotgraft.mods;

import java.util.concurrent.atomic.AtomicBoolean;
import org.osgi.framework.BundleException;
import java.util.Comparator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.HashMap;
import java.util.HashSet;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import dev.hotgraft.lib.catalog.ModFile;
import dev.hotgraft.spi.mods.ModStatus;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.Set;
import java.util.stream.Stream;
import java.util.concurrent.TimeUnit;

/**
 * Brings the running mods into line with the mods folder. Runs on the worker thread, and borrows the game thread for
 * one gap in which it only stops and starts bundles that are ready.
 */
final class Swapper {

    // The watchdog's patience, so that the last mod to start cannot keep the game past the hold's limit.
    private static final long LAST_START_NANOS = TimeUnit.SECONDS.toNanos(11);

    /** A file that would not start in place of its mod's running version, or that the framework would not take. */
    record Rejection(ModFile file, Reason reason) {}

    private final Installer installer;
    private final Runner runner;
    private final Handovers handovers;
    private final RestartRule restartRule;
    private final Function<ModSet, Reasons> reasons;
    private final Consumer<Runnable> inGap;
    private final Map<String, Rejection> rejections = new HashMap<>();
    private Map<String, String> pending = Map.of();
    private volatile ModSet current = ModSet.EMPTY;
    private OptionalLong startDeadline = OptionalLong.empty();

    /** {@code inGap} runs its argument on the game thread, and returns when that is done. */
    Swapper(Installer installer, Runner runner, Handovers handovers, RestartRule restartRule, Function<ModSet, Reasons> reasons, Consumer<Runnable> inGap) {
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

    /** Gives another chance to the updates that were only waiting for something. */
    void reconsiderUpdates() {
        rejections.values().removeIf(rejection -> rejection.reason().state() == ModStatus.State.WAITING);
    }

    void apply(Map<String, ModFile> inFolder, Set<String> switchedOff, Set<String> reloads) {
        rejections.entrySet().removeIf(entry -> reloads.contains(entry.getKey()) || !entry.getValue().file().equals(inFolder.get(entry.getKey())));
        Set<String> stillToReload = new HashSet<>(reloads);
        boolean done = false;
        // Each failed round rejects a file, and the next goes ahead without it.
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

    private boolean carryOut(Plan plan) {
        ModSet before = current;
        Map<String, Installed> next = new HashMap<>();
        boolean installed = installInto(next, plan);
        plan.rewireTo(next.values().stream().filter(mod -> !before.contains(mod)).toList());
        installed = installed && installInto(next, plan);
        ModSet after = new ModSet(next, plan.switchedOff);
        if (installed) {
            installer.prepare(after);
        }
        List<Installed> updates = after.all().stream()
                .filter(mod -> after.isOn(mod.id()) && before.get(mod.id()) instanceof Installed old && old.isRunning() && !old.hasJustFaulted() && !old.file.equals(mod.file))
                .toList();
        AtomicBoolean swapped = new AtomicBoolean(installed && !rejectAny(updates, Installed::isResolved, after));
        if (swapped.get() && (!plan.stopped.isEmpty() || after.all().stream().anyMatch(mod -> runner.isWorthStarting(mod, after)))) {
            inGap.accept(() -> swapped.set(swap(plan, before, after, updates)));
        }
        current = swapped.get() ? after : before;
        Stream.concat(before.all().stream(), after.all().stream()).filter(mod -> !current.contains(mod)).forEach(installer::retire);
        return swapped.get();
    }

    /** Fills in a mod for each of the plan's files: the one that is there if it can stay, or else a new one. */
    private boolean installInto(Map<String, Installed> next, Plan plan) {
        for (ModFile file : plan.files.values()) {
            String id = file.info().id();
            Installed candidate = next.getOrDefault(id, current.get(id));
            try {
                next.put(id, candidate == null || plan.replaced.contains(candidate) ? installer.install(file) : candidate);
            } catch (IOException | BundleException e) {
                Rejection earlier = rejections.put(id, new Rejection(file, Reason.uninstallable(e)));
                if (earlier != null) {
                    throw new IllegalStateException("The running version of " + id + " cannot be installed again", e);
                }
                return false;
            }
        }
        return true;
    }

    private boolean swap(Plan plan, ModSet before, ModSet after, List<Installed> updates) {
        runner.stop(plan.stopped);
        Runnable restoreStates = handovers.checkpoint();
        runner.startAll(after, () -> startDeadline.isEmpty() || startDeadline.getAsLong() - System.nanoTime() > 0);
        if (!rejectAny(updates, Installed::isRunning, after)) {
            return true;
        }
        runner.stop(after.withDependants(after.all().stream().filter(mod -> !before.contains(mod)).toList()));
        restoreStates.run();
        runner.startAll(before, () -> true);
        return false;
    }

    /** Rejects one update that fails the test. One that threw goes first, since others may only be waiting for it. */
    private boolean rejectAny(List<Installed> updates, Predicate<Installed> test, ModSet mods) {
        Optional<Installed> failed = mods.inStartOrder().stream()
                .filter(mod -> updates.contains(mod) && !test.test(mod))
                .min(Comparator.comparing(mod -> mod.fault == null));
        failed.ifPresent(mod -> rejections.put(mod.id(), new Rejection(mod.file, reasons.apply(mods).whyNotRunning(mod))));
        return failed.isPresent();
    }
}
