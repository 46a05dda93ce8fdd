package dev.hotgraft.hooks;

import dev.hotgraft.api.Log;
import dev.hotgraft.api.Registration;
import dev.hotgraft.api.hook.HookException;
import dev.hotgraft.api.memory.BadAddressException;
import dev.hotgraft.api.memory.Memory;
import dev.hotgraft.hooks.chain.Gate;
import dev.hotgraft.hooks.detour.JumpDetours;
import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.hook.Detours;
import dev.hotgraft.spi.hook.Originals;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.host.Shim;
import dev.hotgraft.spi.owner.Owner;
import dev.hotgraft.spi.owner.Owners;
import dev.hotgraft.spi.platform.CodeMemory;
import dev.hotgraft.spi.platform.LoadedModule;
import dev.hotgraft.spi.platform.Modules;
import dev.hotgraft.spi.shell.StatusSection;
import dev.hotgraft.spi.symbol.Atlas;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicy;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** All hooks and patches. Its lock guards every place and chain, and is never held while a mod or an owner is called. */
@Component(
        immediate = true,
        service = {HookEngine.class, Originals.class, StatusSection.class})
public final class HookEngine implements Originals, StatusSection {

    /** A place, and the IDs of all who have something there. The address is 0 while its library is not loaded. */
    record Hooked(String function, long address, List<String> owners) {}

    private static final int LONGEST_JUMP = 5;

    private final Shim shim;
    private final Log log;
    private final Modules modules;
    private final CodeMemory memory;
    private final SiteMaker sites;
    private final Places places;
    private final Consumer<List<Change>> switchOff = this::switchOff;
    private final List<Registration> listening;
    private final ScheduledThreadPoolExecutor worker = new ScheduledThreadPoolExecutor(
            1, Thread.ofPlatform().name("hotgraft hook timer").daemon().factory());
    private final Set<Hook> waiting = new LinkedHashSet<>();
    private final Map<Owner, List<Change>> unsettled = new HashMap<>();
    private final Map<Long, Detours.Detour> detoured = new ConcurrentHashMap<>();
    private int settlings;
    private @Nullable Map<String, List<Hooked>> byOwner;

    @Reference(policy = ReferencePolicy.DYNAMIC, policyOption = ReferencePolicyOption.GREEDY)
    private volatile @Nullable Detours detours;

    @Activate
    public HookEngine(
            @Reference Host host,
            @Reference Owners owners,
            @Reference Modules modules,
            @Reference CodeMemory memory,
            @Reference Memory texts,
            @Reference Atlas atlas,
            @Reference JumpDetours jumps) {
        this.shim = host.shim();
        this.log = host.log("hooks");
        this.modules = modules;
        this.memory = memory;
        this.sites = new SiteMaker(host, new Gate(log, atlas::describe, texts), memory, atlas, jumps, this);
        this.places =
                new Places(modules, memory, atlas, jumps, () -> Objects.requireNonNullElse(detours, jumps), sites);
        this.listening = List.of(
                modules.onChange(this::followLibraries),
                owners.onTiming(this::retime),
                // The game must not begin before the shim's interpositions are in place.
                host.on(Host.Event.HOLD, () -> {
                    if (!shim.missingInterpositions().isEmpty()) {
                        sites.stubs();
                    }
                }));
        worker.setRemoveOnCancelPolicy(true);
    }

    @Deactivate
    synchronized void close() {
        listening.forEach(Registration::close);
        worker.shutdownNow();
        sites.close();
        switchOff(places.all());
    }

    ScheduledExecutorService timer() {
        return worker;
    }

    /** For a callback, which needs no change of the game's. */
    synchronized void enableNow(Hook hook) {
        enable(hook);
        Objects.requireNonNull(hook.place).reroute();
        memory.publish();
    }

    @Override
    public long originalOf(long function) {
        return detoured.get(function) instanceof Detours.Detour detour ? detour.original() : function;
    }

    /** Where an instruction can be run, if a hook's jump lies over it. */
    long whereToRun(long instruction) {
        for (long start = instruction - 1; start > instruction - LONGEST_JUMP; start--) {
            if (detoured.get(start) instanceof Detours.Detour detour && instruction - start < detour.length()) {
                return detour.movedCopyOf(instruction);
            }
        }
        return instruction;
    }

    /** Makes sure that the hook can be placed, and keeps its place. If its library is not loaded, it waits for that. */
    synchronized void reserve(Hook hook) {
        if (hook.isPresent.getAsBoolean()) {
            attach(hook);
        } else {
            waiting.add(hook);
        }
    }

    private void attach(Hook hook) {
        Change place;
        try {
            place = hook.locate.apply(places);
            places.claim(place, switchOff);
        } catch (HookException | IllegalStateException e) {
            throw new HookException(
                    hook.name + " cannot be " + (hook.isPatch() ? "patched" : "hooked") + ": " + e.getMessage());
        } catch (Places.Overlap e) {
            throw new HookException("The " + (hook.isPatch() ? "patch of " : "hook on ") + hook.name + " by "
                    + hook.owner.id() + " overlaps " + e.getMessage() + ". Only one of them can run");
        }
        for (Hook other : place.hooks) {
            if (hook.signature != null && other.signature != null && !hook.signature.equals(other.signature)) {
                throw new HookException(hook.owner.id() + " hooks " + hook.name + " as " + hook.signature + ", but "
                        + other.owner.id() + " hooks it as " + other.signature + ". One of them is wrong");
            }
        }
        place.hooks.add(hook);
        hook.place = place;
    }

    /** The hook takes effect once its owner's changes are next {@linkplain #settle settled}, if not before. */
    synchronized void enable(Hook hook) {
        hook.live = true;
        if (hook.place instanceof Change place) {
            place.activate(hook);
            noteChange(hook.owner, place);
        }
        byOwner = null;
    }

    private void noteChange(Owner owner, Change place) {
        unsettled.computeIfAbsent(owner, _ -> new ArrayList<>()).add(place);
    }

    synchronized void remove(Hook hook) {
        if (hook.place instanceof Change place) {
            detach(hook, place);
            noteChange(hook.owner, place);
        }
        hook.live = false;
        waiting.remove(hook);
        byOwner = null;
    }

    private static void detach(Hook hook, Change place) {
        place.hooks.remove(hook);
        hook.place = null;
        if (hook.live) {
            place.deactivate(hook);
        }
    }

    /**
     * Changes the game to match what an owner has enabled and removed.
     *
     * @return the sites that have lost their last hook, but are still diverted
     * @throws HookException if that failed; the hooks that needed it are then gone
     */
    synchronized List<Change> settle(Owner owner) {
        List<Change> changed = Objects.requireNonNullElse(unsettled.remove(owner), List.of());
        List<Change> idle = new ArrayList<>();
        List<Change> patches = new ArrayList<>();
        List<Change> wanted = new ArrayList<>();
        settlings++;
        for (Change place : changed) {
            if (place.lastSettling == settlings) {
                continue;
            }
            place.lastSettling = settlings;
            place.reroute();
            if (!place.isWanted()) {
                (place instanceof Patch ? patches : idle).add(place);
            } else if (!place.applied && !place.abandoned) {
                wanted.add(place);
            }
        }
        switchOffUnused(patches);
        try {
            switchOn(wanted);
        } catch (IllegalStateException | BadAddressException e) {
            wanted.stream()
                    .flatMap(place -> place.hooks.stream())
                    .filter(hook -> hook.owner.equals(owner))
                    .toList()
                    .forEach(this::remove);
            unsettled.remove(owner);
            switchOffUnused(idle);
            throw new HookException("The " + wanted.getFirst().describe()
                    + (wanted.size() > 1 ? " and " + (wanted.size() - 1) + " more" : "") + " cannot be placed: "
                    + e.getMessage());
        }
        return idle;
    }

    synchronized void switchOffUnused(List<Change> candidates) {
        List<Change> unused =
                candidates.stream().filter(place -> !place.isWanted()).toList();
        try {
            switchOff(unused);
            unused.stream().filter(Patch.class::isInstance).forEach(places::drop);
        } catch (IllegalStateException e) {
            log.warn("The " + unused.getFirst().describe() + " will be taken back later: " + e.getMessage());
            var _ = worker.schedule(() -> switchOffUnused(unused), 1, TimeUnit.MINUTES);
        }
    }

    private void switchOn(List<Change> changes) {
        if (changes.isEmpty()) {
            return;
        }
        Batch batch = new Batch(memory);
        for (Change change : changes) {
            change.diversion().switchOn(batch);
        }
        memory.publish();
        for (Change change : changes) {
            if (change.diversion() instanceof Diversion.ByDetour by) {
                detoured.put(change.start, by.detour());
            }
        }
        batch.apply();
        for (Change change : changes) {
            change.applied = true;
        }
    }

    private void switchOff(Collection<Change> changes) {
        if (changes.isEmpty()) {
            return;
        }
        Batch batch = new Batch(memory);
        Set<Change> applied = changes.stream()
                .filter(change -> change.applied && !change.abandoned)
                .collect(Collectors.toSet());
        applied.forEach(change -> change.diversion().switchOff(batch));
        batch.revert();
        for (Change change : applied) {
            change.applied = false;
            detoured.remove(change.start);
        }
    }

    /** Runs on the thread that has loaded or unloaded a library, before that can call into it. */
    private void followLibraries() {
        Map<Owner, RuntimeException> failures = new HashMap<>();
        synchronized (this) {
            abandonUnloaded();
            for (Hook hook : waiting.stream()
                    .filter(candidate -> candidate.isPresent.getAsBoolean())
                    .toList()) {
                waiting.remove(hook);
                try {
                    attach(hook);
                    if (hook.live) {
                        enable(hook);
                    }
                } catch (RuntimeException e) {
                    failures.putIfAbsent(hook.owner, e);
                }
            }
            for (Owner owner : List.copyOf(unsettled.keySet())) {
                try {
                    switchOffUnused(settle(owner));
                } catch (HookException e) {
                    failures.putIfAbsent(owner, e);
                }
            }
        }
        failures.forEach((owner, failure) -> owner.fault("when the game loaded a library", failure));
    }

    private void abandonUnloaded() {
        Set<LoadedModule> loaded = Set.copyOf(modules.loaded());
        for (Iterator<Change> all = places.all().iterator(); all.hasNext(); ) {
            Change place = all.next();
            if (place.module != null && !loaded.contains(place.module)) {
                all.remove();
                place.abandoned = true;
                place.diversion().abandon();
                detoured.remove(place.start);
                waiting.addAll(place.hooks);
                List.copyOf(place.hooks).forEach(hook -> detach(hook, place));
                byOwner = null;
            }
        }
    }

    private synchronized void retime() {
        for (Change place : places.all()) {
            if (place instanceof Site site) {
                site.chain.retime();
            }
        }
    }

    /** The live hooks and patches of one ID, by name. */
    synchronized List<Hooked> hooksOf(String id) {
        if (byOwner == null) {
            Map<String, List<Hooked>> index = new HashMap<>();
            Stream.concat(
                            places.all().stream().map(place -> place.hooks),
                            waiting.stream().map(List::of))
                    .map(hooks -> hooks.stream().filter(hook -> hook.live).toList())
                    .filter(hooks -> !hooks.isEmpty())
                    .map(hooks -> new Hooked(
                            hooks.getFirst().name,
                            hooks.getFirst().place instanceof Change place ? place.start : 0,
                            hooks.stream()
                                    .map(hook -> hook.owner.id())
                                    .distinct()
                                    .toList()))
                    .sorted(Comparator.comparing(Hooked::function))
                    .forEach(hooked -> hooked.owners()
                            .forEach(owner -> index.computeIfAbsent(owner, _ -> new ArrayList<>())
                                    .add(hooked)));
            byOwner = index;
        }
        return byOwner.getOrDefault(id, List.of());
    }

    @Override
    public synchronized void report(Map<String, Object> status) {
        status.put(
                "hooks",
                places.all().stream()
                        .flatMap(place -> place.hooks.stream())
                        .filter(hook -> hook.live)
                        .count());
        status.put("detours", detours instanceof Detours provider ? provider.name() : "none");
        status.put("hooksWaiting", waiting.size());
        status.put(
                "hookedFunctions",
                places.all().stream()
                        .filter(place -> place.applied && place instanceof Site)
                        .count());
        status.put("callsSkippedForStack", RawMemory.getLong(shim.stubSupport().skippedCalls()));
    }
}
