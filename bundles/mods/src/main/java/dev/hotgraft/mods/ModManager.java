package dev.hotgraft.mods;

import dev.hotgraft.api.Log;
import dev.hotgraft.api.Registration;
import dev.hotgraft.lib.catalog.Catalog;
import dev.hotgraft.lib.catalog.ModFolder;
import dev.hotgraft.spi.frame.GameLoop;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.mods.ModDetails;
import dev.hotgraft.spi.mods.ModStatus;
import dev.hotgraft.spi.mods.Mods;
import dev.hotgraft.spi.owner.Owners;
import dev.hotgraft.spi.platform.FolderWatcher;
import dev.hotgraft.spi.platform.Modules;
import dev.hotgraft.spi.shell.CommandException;
import dev.hotgraft.spi.shell.StatusSection;
import dev.hotgraft.spi.symbol.Profiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.ServiceReference;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;
import org.osgi.service.component.runtime.ServiceComponentRuntime;

/** Turns everything that can change the set of running mods into work for one thread. */
@Component(
        immediate = true,
        service = {Mods.class, StatusSection.class})
public final class ModManager implements Mods, StatusSection {

    private final BundleContext context;
    private final Path home;
    private final Owners owners;
    private final GameLoop loop;
    private final LoaderParts parts;
    private final PartHealth health;
    private final HotReload hotReload = new HotReload();
    private final RestartRule restartRule;
    private final ModFolder folder;
    private final Switches switches;
    private final Installer installer;
    private final Runner runner;
    private final Swapper swapper;
    private final StatusBoard board;
    private final Worker worker;
    private final List<Registration> triggers;
    private final Map<Profiles, Registration> profileWatches = new ConcurrentHashMap<>();
    private final CompletableFuture<?> started;
    private volatile boolean closed;
    private volatile @Nullable Thread swapping;

    @Activate
    public ModManager(
            BundleContext context,
            @Reference Host host,
            @Reference Owners owners,
            @Reference GameLoop loop,
            @Reference Modules modules,
            @Reference FolderWatcher watcher,
            @Reference ServiceComponentRuntime components) {
        Path mods = host.launch().home().resolve("mods");
        Log log = host.log("mods");
        Handovers handovers = new Handovers(host);
        this.context = context;
        this.home = host.launch().home();
        this.owners = owners;
        this.loop = loop;
        this.parts = new LoaderParts(context);
        this.health = new PartHealth(host, parts, owners, components);
        this.restartRule = new RestartRule(host);
        this.folder = new ModFolder(mods, host.launch().scratch().resolve("jars-" + System.nanoTime()));
        this.switches = new Switches(mods.resolve("disabled.txt"), log);
        this.worker = new Worker(log);
        this.installer = new Installer(context, host, owners, worker);
        this.runner = new Runner(context, owners, components, handovers, restartRule);
        this.swapper = new Swapper(installer, runner, handovers, restartRule, this::reasons, this::inGap);
        this.board = new StatusBoard(log);

        this.started = worker.whenReleased(() -> startFirstMods(host.launch().holdDeadline()));
        this.triggers = List.of(
                watcher.watch(mods, worker.trigger(this::applyChanges)),
                owners.onFault(worker.trigger(this::applyChanges)),
                modules.onChange(worker.trigger(this::symbolsChanged)),
                new ServiceWatch(context)
                        .onChange(
                                swapper,
                                () -> Thread.currentThread().equals(swapping),
                                worker.trigger(this::servicesChanged)),
                loop.onStop(this::stopMods),
                loop.onWindowClosed(runner::pause, this::resumeMods),
                host.on(Host.Event.FLUSH, worker::close));
        loop.holdUntil(started);
        worker.release();
    }

    @Reference(cardinality = ReferenceCardinality.OPTIONAL, policy = ReferencePolicy.DYNAMIC)
    void addProfiles(Profiles profiles) {
        profileWatches.put(profiles, profiles.onChange(worker.trigger(this::symbolsChanged)));
    }

    void removeProfiles(Profiles profiles) {
        if (profileWatches.remove(profiles) instanceof Registration watch) {
            watch.close();
        }
    }

    @Deactivate
    void close() {
        stopMods();
        installer.close();
    }

    private void resumeMods() {
        owners.swap(() -> runner.resume(swapper.current()));
        worker.later(Duration.ZERO, this::applyChanges);
    }

    private void stopMods() {
        closed = true;
        triggers.forEach(Registration::close);
        worker.close();
        runner.close();
    }

    private Reasons reasons(ModSet mods) {
        return new Reasons(mods, parts.all(), restartRule, runner::isRegistered, new ServiceWatch(context));
    }

    private void inGap(Runnable work) {
        loop.betweenFrames(() -> {
                    swapping = Thread.currentThread();
                    try {
                        owners.swap(work);
                    } finally {
                        swapping = null;
                    }
                })
                .join();
    }

    private void startFirstMods(long holdDeadline) {
        installer.retireLeftovers();
        boolean isFirstStart = !restartRule.hasGameBegun();
        if (isFirstStart) {
            swapper.finishNextBy(holdDeadline);
            // For any that there was no time for.
            worker.later(Duration.ofNanos(holdDeadline - System.nanoTime()), this::applyChanges);
        }
        applyChanges();
        if (isFirstStart) {
            // The first gap comes when every part of the loader is up, and commands may count on all of them.
            loop.betweenFrames(() -> {}).join();
        }
    }

    private void symbolsChanged() {
        List<Installed> waiting = swapper.current().all().stream()
                .filter(Installed::waitsForSymbol)
                .toList();
        waiting.forEach(mod -> mod.fault = null);
        boolean updateWaits = swapper.reconsider(update -> update.reason().code() == ModStatus.Code.MISSING_SYMBOL);
        if (updateWaits || !waiting.isEmpty()) {
            applyChanges();
        }
    }

    private void servicesChanged() {
        ModSet mods = swapper.current();
        List<Installed> broken =
                mods.all().stream().filter(runner::hasLostService).toList();
        if (!broken.isEmpty()) {
            inGap(() -> runner.stop(mods.withDependants(broken)));
        }
        swapper.reconsider(update -> !update.components().missing().isEmpty()
                && update.waits()
                && update.components().missing().stream()
                        .allMatch(need -> runner.isRegistered(need, context.getBundle())));
        applyChanges();
    }

    private void applyChanges() {
        apply(false, _ -> false, Set.of());
    }

    /** With hot reload off, only the files of the IDs that were asked for are taken up. */
    private void apply(boolean thorough, Predicate<String> askedFor, Set<String> reloads) {
        try {
            Set<String> switchedOff = switches.switchedOff();
            Catalog catalog = hotReload.choose(folder.scan(thorough), switchedOff, askedFor);
            restartRule.gameBeginsWith(catalog.mods().keySet().stream()
                    .filter(id -> !switchedOff.contains(id))
                    .toList());
            swapper.apply(catalog.mods(), switchedOff, reloads);
            if (closed) {
                return;
            }
            board.update(catalog, swapper, reasons(swapper.current()));
            folder.keepOnly(Stream.concat(
                            swapper.current().all().stream().map(mod -> mod.file), catalog.mods().values().stream())
                    .toList());
            if (catalog.settling()) {
                worker.later(ModFolder.REMOVAL_GRACE, this::applyChanges);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public CompletableFuture<?> started() {
        return started.handle((_, _) -> true);
    }

    @Override
    public List<ModStatus> list() {
        return board.rows();
    }

    @Override
    public Registration onChange(Runnable listener) {
        return board.onChange(listener);
    }

    @Override
    public CompletableFuture<List<ModStatus>> parts() {
        return worker.ask(health::all);
    }

    @Override
    public CompletableFuture<ModDetails> details(String id) {
        return worker.ask(() -> new Inspection(swapper.current(), parts, reasons(swapper.current()), health).of(id));
    }

    @Override
    public void report(Map<String, Object> status) {
        List<ModStatus> rows = board.rows();
        status.put("mods", rows.size());
        status.put(
                "modsRunning",
                rows.stream()
                        .filter(row -> row.state() == ModStatus.State.ACTIVE)
                        .count());
        status.put("hotReload", hotReload.isOn());
    }

    @Override
    public CompletableFuture<?> rescan() {
        return worker.submit(() -> {
            swapper.reconsider(Swapper.Rejection::waits);
            apply(true, _ -> true, Set.of());
        });
    }

    @Override
    public CompletableFuture<?> reloadAll() {
        return worker.submit(() -> {
            ModSet mods = swapper.current();
            swapper.reconsider(_ -> true);
            apply(
                    true,
                    _ -> true,
                    mods.all().stream()
                            .filter(mod -> restartRule
                                    .objector(mods.withDependants(mods.withImporters(List.of(mod))))
                                    .isEmpty())
                            .map(Installed::id)
                            .collect(Collectors.toSet()));
        });
    }

    @Override
    public CompletableFuture<?> remove(String id) {
        return worker.submit(() -> {
            applyChanges();
            if (list().stream().noneMatch(row -> row.id().equals(id))) {
                throw noSuchMod(id);
            }
            Removal.moveAside(folder.filesOf(id), home);
            apply(true, id::equals, Set.of());
        });
    }

    @Override
    public boolean isHotReloadOn() {
        return hotReload.isOn();
    }

    @Override
    public int waitingChanges() {
        return hotReload.waitingChanges();
    }

    @Override
    public CompletableFuture<?> setHotReload(boolean on) {
        return worker.submit(() -> {
            switches.set(HotReload.SWITCH, on);
            applyChanges();
        });
    }

    @Override
    public CompletableFuture<?> setEnabled(String id, boolean enabled) {
        return worker.submit(() -> parts.find(id).ifPresentOrElse(part -> changePart(part, !enabled, enabled), () -> {
            Installed mod = require(id);
            switches.set(id, enabled);
            apply(false, _ -> false, enabled && mod.fault != null ? Set.of(id) : Set.of());
        }));
    }

    @Override
    public CompletableFuture<?> reload(String id) {
        return worker.submit(() -> parts.find(id).ifPresentOrElse(part -> changePart(part, true, true), () -> {
            if (swapper.current().get(id) == null) {
                // With hot reload off, this is how a new file is taken up.
                apply(true, id::equals, Set.of());
                require(id);
            } else {
                apply(true, id::equals, Set.of(id));
            }
        }));
    }

    private Installed require(String id) {
        if (swapper.current().get(id) == null) {
            // It may have been copied in this very moment.
            applyChanges();
        }
        Installed mod = swapper.current().get(id);
        if (mod == null) {
            throw noSuchMod(id);
        }
        return mod;
    }

    private static CommandException noSuchMod(String id) {
        return new CommandException("There is no mod with the ID " + id + ". `mods` lists them.");
    }

    private void changePart(Bundle part, boolean stop, boolean start) {
        if (!start && LoaderParts.isEssential(part)) {
            throw new CommandException(part.getSymbolicName()
                    + " can be reloaded but not switched off, since nothing could switch it on again.");
        }
        if (stop && restartRule.objector(swapper.current().all()).orElse(null) instanceof Installed objector) {
            throw new CommandException("That would stop " + objector.name()
                    + ", which can only start and stop with the game. Restart the game.");
        }
        inGap(() -> {
            if (stop) {
                runner.stopAll();
            }
            LoaderParts.change(part, stop, start);
            runner.startAll(swapper.current(), _ -> true);
        });
        if (closed) {
            awaitSuccessor();
        } else {
            applyChanges();
        }
    }

    /** The restart has replaced this component, and is complete when the new one has started the mods. */
    private static void awaitSuccessor() {
        BundleContext restarted = FrameworkUtil.getBundle(ModManager.class).getBundleContext();
        ServiceReference<Mods> successor = restarted.getServiceReference(Mods.class);
        restarted.getService(successor).started().join();
        restarted.ungetService(successor);
    }
}
