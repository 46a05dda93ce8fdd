package dev.hotgraft.hooks;

import dev.hotgraft.api.hook.HookException;
import dev.hotgraft.hooks.detour.JumpDetours;
import dev.hotgraft.hooks.stub.SiteCode;
import dev.hotgraft.spi.hook.Detours;
import dev.hotgraft.spi.platform.CodeMemory;
import dev.hotgraft.spi.platform.LoadedModule;
import dev.hotgraft.spi.platform.Modules;
import dev.hotgraft.spi.symbol.Atlas;
import dev.hotgraft.spi.symbol.Place;
import dev.hotgraft.spi.symbol.PlacedFunction;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** All places that are or have been changed, none of which overlap. The engine locks it. */
final class Places {
    private final Modules modules;
    private final CodeMemory memory;
    private final Atlas atlas;
    private final JumpDetours jumps;
    private final Supplier<Detours> detours;
    private final SiteMaker sites;
    private final ObjectTables objectTables;
    private final NavigableMap<Long, Change> byStart = new TreeMap<>();

    Places(
            Modules modules,
            CodeMemory memory,
            Atlas atlas,
            JumpDetours jumps,
            Supplier<Detours> detours,
            SiteMaker sites) {
        this.modules = modules;
        this.memory = memory;
        this.atlas = atlas;
        this.jumps = jumps;
        this.detours = detours;
        this.sites = sites;
        this.objectTables = new ObjectTables(memory);
    }

    Collection<Change> all() {
        return byStart.values();
    }

    private @Nullable LoadedModule moduleOf(long address) {
        for (LoadedModule module : modules.loaded()) {
            if (module.contains(address)) {
                return module;
            }
        }
        return null;
    }

    private @Nullable Site known(long start, Site.Kind kind) {
        return byStart.get(start) instanceof Site site
                        && site.kind == kind
                        && (site.applied
                                || !site.hooks.isEmpty()
                                || !site.diversion().isOutdated())
                ? site
                : null;
    }

    Change forFunction(PlacedFunction<?> function) {
        return switch (function.place()) {
            case Place.Entry entry ->
                known(entry.address(), Site.Kind.ENTRY) instanceof Site site ? site : forEntry(function, entry);
            case Place.Pointers pointers ->
                known(pointers.slots().getFirst(), Site.Kind.POINTER) instanceof Site site
                        ? site
                        : forPointers(function, pointers);
            case Place.Method method -> forMethod(function, method);
        };
    }

    private Site forEntry(PlacedFunction<?> function, Place.Entry entry) {
        refuseIfJavaNeeds(entry.address());
        if (entry.isInside()) {
            throw new HookException("0x" + Long.toHexString(entry.address())
                    + " is inside a function, where no call begins. Use hooks.at for an instruction");
        }
        Detours provider = detours.get();
        if (!provider.equals(jumps)) {
            jumps.checkEntry(entry);
        }
        SiteCode code = sites.stubs().forFunction(entry.address());
        return forDetour(Site.Kind.ENTRY, function, code, provider, provider.prepare(entry, code.entry()));
    }

    Change forInstruction(PlacedFunction<?> instruction) {
        long address = instruction.address();
        if (known(address, Site.Kind.INSTRUCTION) instanceof Site site) {
            return site;
        }
        atlas.functionAround(address).ifPresent(function -> refuseIfJavaNeeds(function.start()));
        SiteCode code = sites.stubs().forInstruction(address);
        return forDetour(
                Site.Kind.INSTRUCTION, instruction, code, jumps, jumps.prepareInstruction(address, code.entry()));
    }

    private Site forDetour(
            Site.Kind kind, PlacedFunction<?> function, SiteCode code, Detours provider, Detours.Detour detour) {
        long address = function.address();
        code.setOriginal(detour.original());
        return sites.make(kind, function, new Atlas.Span(address, address + detour.length()), moduleOf(address), code)
                .divertedBy(new Diversion.ByDetour(provider, detour));
    }

    private void refuseIfJavaNeeds(long function) {
        if (atlas.isNeededByJava(function)) {
            throw new HookException("Java itself depends on " + atlas.describe(function)
                    + ". Use symbols.imported, which hooks the game's own calls of it");
        }
    }

    private Site forPointers(PlacedFunction<?> function, Place.Pointers pointers) {
        long first = pointers.slots().getFirst();
        SiteCode code = sites.stubs().forFunction(0);
        Site site = sites.make(
                Site.Kind.POINTER, function, new Atlas.Span(first, first + Long.BYTES), moduleOf(first), code);
        return site.divertedBy(new PointerDiversion(memory, pointers, code, site::route));
    }

    private Site forMethod(PlacedFunction<?> function, Place.Method method) {
        ObjectTables.Copy copy = objectTables.copyFor(method, sites.stubs());
        long slot = copy.addressOf(method.slot());
        if (known(slot, Site.Kind.POINTER) instanceof Site site) {
            return site;
        }
        SiteCode code = sites.stubs().forFunction(0);
        return sites.make(Site.Kind.POINTER, function, new Atlas.Span(slot, slot + Long.BYTES), null, code)
                .divertedBy(copy.diversion(method.slot(), code));
    }

    Change forPatch(PlacedFunction<?> place, Patch.Bytes expected, Patch.Bytes replacement) {
        long address = place.address();
        atlas.functionAround(address).ifPresent(function -> refuseIfJavaNeeds(function.start()));
        return Patch.of(place, jumps.instructionAround(address), expected, replacement, moduleOf(address), memory);
    }

    Site forCallback(String name) {
        return sites.callback(name);
    }

    /**
     * Takes a new place in.
     *
     * @param switchOff is given the unused places that are in its way
     * @throws HookException if one that is in use is
     */
    void claim(Change change, Consumer<List<Change>> switchOff) {
        if (change.claimed) {
            return;
        }
        List<Change> inTheWay = new ArrayList<>(0);
        for (var entry = byStart.lowerEntry(change.end);
                entry != null && entry.getValue().end > change.start;
                entry = byStart.lowerEntry(entry.getKey())) {
            Change other = entry.getValue();
            if (!other.hooks.isEmpty()) {
                throw new Overlap(other);
            }
            inTheWay.add(other);
        }
        if (!inTheWay.isEmpty()) {
            switchOff.accept(inTheWay);
            inTheWay.forEach(this::drop);
        }
        byStart.put(change.start, change);
        change.claimed = true;
    }

    void drop(Change change) {
        byStart.remove(change.start, change);
        change.claimed = false;
    }

    /** Two changes want the same bytes. */
    static final class Overlap extends RuntimeException {
        Overlap(Change other) {
            super("the " + other.describe() + " by "
                    + other.hooks.getFirst().owner.id());
        }
    }
}
