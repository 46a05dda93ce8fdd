package dev.hotgraft.hooks;

import dev.hotgraft.hooks.chain.Chain;
import dev.hotgraft.hooks.chain.Gate;
import dev.hotgraft.hooks.detour.WideRegisterUse;
import dev.hotgraft.hooks.stub.SiteCode;
import dev.hotgraft.hooks.stub.Stubs;
import dev.hotgraft.spi.hook.Detours;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.platform.CodeMemory;
import dev.hotgraft.spi.platform.LoadedModule;
import dev.hotgraft.spi.symbol.Atlas;
import dev.hotgraft.spi.symbol.PlacedFunction;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** Gives new sites their code and their chains, and a quicker crossing once they are busy and that is safe. */
final class SiteMaker {
    private final CodeMemory memory;
    private final WideRegisterUse wideRegisters;
    private final Gate gate;
    private final CompletableFuture<Stubs> stubs;
    private final ExecutorService worker = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().name("hotgraft hooks").daemon().factory());
    private final Object lock;
    private final Map<String, Site> callbacks = new HashMap<>();

    /** All methods are called under {@code lock}. */
    SiteMaker(Host host, Gate gate, CodeMemory memory, Atlas atlas, Detours jumps, Object lock) {

        this.memory = memory;
        this.wideRegisters = new WideRegisterUse(memory, atlas);
        this.gate = gate;

        this.lock = lock;
        // Most of the first hook's time goes on the assembler's tables, which need not wait for it.
        this.stubs = CompletableFuture.supplyAsync(
                () -> {
                    Stubs made = new Stubs(
                            memory, host.shim().stubSupport(), host.shim().upcall(gate.entry()));
                    Interpositions.place(host, made, jumps);
                    return made;
                },
                worker);
    }

    void close() {
        worker.shutdown();
    }

    Stubs stubs() {
        return stubs.join();
    }

    Site make(
            Site.Kind kind,
            PlacedFunction<?> function,
            Atlas.Span bytes,
            @Nullable LoadedModule module,
            SiteCode code) {
        return new Site(kind, bytes, module, code, chainFor(kind, function.name(), code, function.address()), memory);
    }

    private Chain chainFor(Site.Kind kind, String name, SiteCode code, long body) {
        return gate.open(name, () -> speedUpLater(kind, code, body));
    }

    private void speedUpLater(Site.Kind kind, SiteCode code, long body) {
        if (kind != Site.Kind.INSTRUCTION && !worker.isShutdown()) {
            worker.execute(() -> {
                if (kind == Site.Kind.CALLBACK || !wideRegisters.isPossibleAt(body)) {
                    synchronized (lock) {
                        code.useCrossing(stubs().quickCrossing());
                    }
                }
            });
        }
    }

    /** The site of the callback with this name, which leads nowhere while it has no handler. */
    Site callback(String name) {
        return callbacks.computeIfAbsent(name, _ -> {
            SiteCode code = stubs().forFunction(0);
            code.setOriginal(stubs().doingNothing());
            Atlas.Span bytes = new Atlas.Span(code.entry(), code.entry() + 1);
            return new Site(Site.Kind.CALLBACK, bytes, null, code, chainFor(Site.Kind.CALLBACK, name, code, 0), memory);
        });
    }
}
