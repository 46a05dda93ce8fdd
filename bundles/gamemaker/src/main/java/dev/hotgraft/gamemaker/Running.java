package dev.hotgraft.gamemaker;

import dev.hotgraft.api.Registration;
import dev.hotgraft.gamemaker.find.Findings;
import dev.hotgraft.gamemaker.hook.ModHooks;
import dev.hotgraft.gamemaker.hook.Nesting;
import dev.hotgraft.gamemaker.interop.Interop;
import dev.hotgraft.gamemaker.mod.Session;
import dev.hotgraft.gamemaker.runner.Caller;
import dev.hotgraft.gamemaker.runner.Engine;
import dev.hotgraft.gamemaker.runner.Roots;
import dev.hotgraft.gamemaker.runner.Runner;
import dev.hotgraft.gamemaker.scene.AssetFiles;
import dev.hotgraft.gamemaker.scene.Painters;
import dev.hotgraft.gamemaker.scene.Sounds;
import dev.hotgraft.gamemaker.scene.Sprites;
import dev.hotgraft.gamemaker.shell.Requests;
import dev.hotgraft.spi.frame.FrameStage;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.owner.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.osgi.framework.BundleContext;

/** All that works on a proved runner whose assets are loaded. */
public final class Running implements Registration {
    private final Engine engine;
    private final Session session;
    private final Offers offers;
    private final Painters painters;
    private final Interop interop;
    private final List<Registration> parts = new ArrayList<>();

    Running(BundleContext context, Core core, Engine engine, Requests requests, BooleanSupplier wantsInterop) {
        Runner runner = engine.runner();
        Scope scope = core.owners.of(context.getBundle()).newScope();
        Nesting nesting = new Nesting();
        AssetFiles files = core.host.lasting("gamemaker.files", () -> new AssetFiles(runner, core.host.launch()));
        this.engine = engine;
        this.session = new Session(engine, core.values, scope);
        this.painters = new Painters(
                session,
                new ModHooks(new ModHooks.Shared(
                        session, core.hooks, core.symbols, core.gameThread, core.originals, nesting)),
                core.log);
        this.interop = new Interop(engine, core.host.launch().home().resolve("interop"), core.log, wantsInterop);
        this.offers = new Offers(
                context,
                core.owners,
                new Offers.Shared(
                        engine,
                        core.originals,
                        nesting,
                        painters,
                        files,
                        core.host.lasting("gamemaker.sprites", () -> new Sprites(runner, files)),
                        new Sounds(runner, core.hooks, core.symbols)));
        parts.addAll(List.of(offers, interop, scope, core.host.on(Host.Event.FLUSH, files::close)));
        everyFrame(context, FrameStage.Phase.INPUT, runner::runDeferred);
        everyFrame(context, FrameStage.Phase.INPUT, requests::serve);
        everyFrame(context, FrameStage.Phase.INPUT, interop::slice);
        everyFrame(context, FrameStage.Phase.DRAW, painters::follow);
        everyFrame(context, FrameStage.Phase.CLEAN_UP, runner.strings()::reclaim);
    }

    /** A game may show some frames from another thread. */
    private void everyFrame(BundleContext context, FrameStage.Phase phase, Runnable work) {
        Caller caller = engine.runner().caller();
        parts.add(Chore.register(context, phase, () -> {
            if (caller.isOnGameThread()) {
                work.run();
            }
        }));
    }

    /** The loader's own. */
    public Session session() {
        return session;
    }

    public Interop interop() {
        return interop;
    }

    void offer(Findings findings) {
        offers.addThoseMet(findings);
    }

    void report(Map<String, Object> status) {
        status.put("gmlRooted", engine.roots() instanceof Roots roots ? (long) roots.size() : 0L);
        status.put("gmlLentStrings", (long) engine.runner().strings().outstanding());
        status.put("gmlDrawing", painters.describe());
    }

    @Override
    public void close() {
        parts.forEach(Registration::close);
    }
}
