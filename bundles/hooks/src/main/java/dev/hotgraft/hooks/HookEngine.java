package dev.hotgraft.hooks;

import dev.hotgraft.api.Log;
import dev.hotgraft.api.Registration;
import dev.hotgraft.api.hook.HookException;
import dev.hotgraft.api.symbol.GameFunction;
import dev.hotgraft.lib.crossing.FrameCode;
import dev.hotgraft.lib.crossing.Guard;
import dev.hotgraft.spi.call.CallingConvention;
import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.call.Signature;
import dev.hotgraft.spi.hook.Detours;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.host.Shim;
import dev.hotgraft.spi.owner.Owner;
import dev.hotgraft.spi.owner.Owners;
import dev.hotgraft.spi.platform.CodeMemory;
import dev.hotgraft.spi.platform.LoadedModule;
import dev.hotgraft.spi.platform.Modules;
import dev.hotgraft.spi.shell.StatusSection;
import java.lang.invoke.MethodHandle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** All hooked functions. Its lock guards every site and chain, and is never held while a mod or an owner is called. */
@Component(
        immediate = true,
        service = {HookEngine.class, StatusSection.class})
public final class HookEngine implements StatusSection {

    /** A function, and the IDs of all who hook it. */
    record Hooked(String function, long address, List<String> owners) {}

    private final Shim shim;
    private final Log log;
    private final Owners owners;
    private final Modules modules;
    private final CodeMemory memory;
    private final Detours detours;
    private final CallingConvention convention;
    private final List<Registration> listening;
    private final Map<Long, Site> sites = new HashMap<>();
    private final CompletableFuture<EntryStub> stub;
    private @Nullable Map<String, List<Hooked>> byOwner;

    @Activate
    public HookEngine(
            @Reference Host host,
            @Reference Owners owners,
            @Reference Modules modules,
            @Reference CodeMemory memory,
            @Reference Detours detours,
            @Reference CallingConvention convention) {
        this.shim = host.shim();
        this.log = host.log("hooks");
        this.owners = owners;
        this.modules = modules;
        this.memory = memory;
        this.detours = detours;
        this.convention = convention;
        // Most of the first hook's time goes on the assembler's tables, which need not wait for it.
        this.stub = CompletableFuture.supplyAsync(
                () -> EntryStub.assemble(shim.stubSupport()),
                work -> Thread.ofPlatform().name("hotgraft hooks").daemon().start(work));
        this.listening = List.of(modules.onChange(this::forgetUnloaded), owners.onTiming(this::retime));
    }

    @Deactivate
    synchronized void close() {
        listening.forEach(Registration::close);
        sites.values().forEach(Site::restore);
    }

    private synchronized void forgetUnloaded() {
        List<LoadedModule> loaded = modules.loaded();
        sites.values().removeIf(site -> site.abandonUnlessIn(loaded));
        byOwner = null;
    }

    private synchronized void retime() {
        sites.values().stream().flatMap(site -> Stream.ofNullable(site.chain())).forEach(Chain::retime);
    }

    /** The live hooks of one ID, by function name. */
    synchronized List<Hooked> hooksOf(String id) {
        if (byOwner == null) {
            Map<String, List<Hooked>> index = new HashMap<>();
            sites.entrySet().stream()
                    .flatMap(site -> Stream.ofNullable(site.getValue().chain())
                            .map(chain -> new Hooked(chain.gate().function(), site.getKey(), chain.owners())))
                    .sorted(Comparator.comparing(Hooked::function))
                    .forEach(hooked -> hooked.owners()
                            .forEach(owner -> index.computeIfAbsent(owner, _ -> new ArrayList<>())
                                    .add(hooked)));
            byOwner = index;
        }
        return byOwner.getOrDefault(id, List.of());
    }

    /** Makes sure that the function can be hooked with this signature, and keeps a place in its chain. */
    synchronized Link reserve(GameFunction<?> function, Signature signature, Owner owner) {
        Site site = sites.get(function.address());
        if (site == null || site.isOutdated()) {
            site = prepare(function);
            sites.put(function.address(), site);
        }
        Chain chain = site.chain();
        if (chain == null || !chain.signature().equals(signature)) {
            if (chain != null && !chain.isEmpty()) {
                throw new HookException(owner.id() + " hooks " + function.name() + " as " + signature + ", but "
                        + chain.firstOwner() + " hooks it as " + chain.signature() + ". One of them is wrong");
            }
            chain = new Chain(
                    site, Gate.open(function.name(), Guard.of(shim), log), FrameCode.of(signature, convention));
            site.serve(chain, shim.upcall(chain.entry()));
        }
        return chain.reserve(owner);
    }

    private Site prepare(GameFunction<?> function) {
        EntryStub entry = stub.join();
        long address = function.address();
        LoadedModule module = modules.loaded().stream()
                .filter(loaded -> loaded.contains(address))
                .findFirst()
                .orElse(null);
        long block = memory.allocateNear(address, entry.size())
                .orElseThrow(() ->
                        new HookException(function.name() + " cannot be hooked: there is no free memory near it"));
        return new Site(module, entry.placeAt(block, memory), detours.prepare(function, EntryStub.entryOf(block)));
    }

    synchronized void enable(Link link, MethodHandle entry) {
        link.chain().enable(link, entry);
        link.chain().site().divert();
        byOwner = null;
    }

    void remove(Link link) {
        Chain chain = link.chain();
        synchronized (this) {
            chain.remove(link);
            byOwner = null;
        }
        // In a swap the mod's next version usually hooks the same function, and its code need not change at all.
        Site site = chain.site();
        owners.afterSwap(() -> restoreIfUnused(site));
    }

    private synchronized void restoreIfUnused(Site site) {
        if (site.liveHooks() == 0) {
            site.restore();
        }
    }

    @Override
    public synchronized void report(Map<String, Object> status) {
        status.put("hooks", sites.values().stream().mapToInt(Site::liveHooks).sum());
        status.put(
                "hookedFunctions",
                sites.values().stream().filter(Site::isDiverted).count());
        status.put("callsSkippedForStack", RawMemory.getLong(shim.stubSupport().skippedCalls()));
    }
}
