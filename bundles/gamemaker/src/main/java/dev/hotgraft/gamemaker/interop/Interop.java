package dev.hotgraft.gamemaker.interop;

import dev.hotgraft.api.Log;
import dev.hotgraft.api.Registration;
import dev.hotgraft.gamemaker.find.FunctionTable;
import dev.hotgraft.gamemaker.find.NameList;
import dev.hotgraft.gamemaker.find.Routine;
import dev.hotgraft.gamemaker.runner.AssetList;
import dev.hotgraft.gamemaker.runner.Engine;
import dev.hotgraft.gamemaker.runner.Roots;
import dev.hotgraft.spi.shell.CommandException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Keeps the library up to date: it lists the assets once, harvests once a minute, and has another thread write. */
public final class Interop implements Registration {
    private static final long SLICE_NANOS = TimeUnit.MICROSECONDS.toNanos(400);
    private static final long BETWEEN_PASSES_NANOS = TimeUnit.MINUTES.toNanos(1);

    /**
     * What one pass has done.
     *
     * @param milliseconds of work on both threads
     */
    public record Pass(
            String folder, int typesWritten, double milliseconds, int slices, double longestSliceMilliseconds) {}

    /** All that the game thread has collected, which no longer changes. */
    private record Collected(
            List<Routine> builtins, Map<String, List<String>> variables, long nanos, int slices, long longest) {}

    private final Engine engine;
    private final Path folder;
    private final Log log;
    private final BooleanSupplier isWanted;
    private final List<AssetList> lists;
    private final List<Routine> builtins;
    private final @Nullable Harvest harvest;
    private final ExecutorService writer = Executors.newSingleThreadExecutor(Thread.ofPlatform()
            .name("hotgraft interop")
            .daemon()
            .priority(Thread.MIN_PRIORITY)
            .factory());
    private final Queue<CompletableFuture<Pass>> asked = new ConcurrentLinkedQueue<>();

    private List<CompletableFuture<Pass>> waiting = List.of();
    private @Nullable KnownVariables known;
    private volatile @Nullable Pass lastWritten;
    private long nextPass = System.nanoTime();
    private boolean withGlobals = true;
    private boolean warned;
    private int listed;
    private int slices;
    private long nanos;
    private long longest;

    public Interop(Engine engine, Path folder, Log log, BooleanSupplier isWanted) {
        this.engine = engine;
        this.folder = folder;
        this.log = log;
        this.isWanted = isWanted;
        this.lists = List.of(engine.objects(), engine.sprites(), engine.sounds(), engine.rooms());
        this.builtins = engine.runner().registry().all();
        this.harvest = engine.roots() instanceof Roots roots ? new Harvest(engine, roots) : null;
    }

    @Override
    public void close() {
        writer.shutdown();
    }

    /** Has a pass made now. May be called on any thread. */
    public CompletableFuture<Pass> refresh() {
        CompletableFuture<Pass> pass = new CompletableFuture<>();
        asked.add(pass);
        return pass;
    }

    /** The latest pass that had something to write. May be called on any thread. */
    public @Nullable Pass lastWritten() {
        return lastWritten;
    }

    /** Call it once a frame. */
    public void slice() {
        long begun = System.nanoTime();
        if (slices == 0 && !begins(begun)) {
            return;
        }
        slices++;
        boolean more = true;
        while (more && System.nanoTime() - begun < SLICE_NANOS) {
            more = step();
        }
        long took = System.nanoTime() - begun;
        nanos += took;
        longest = Math.max(longest, took);
        if (!more) {
            handOver();
        }
    }

    private boolean begins(long now) {
        if (asked.isEmpty() && (now - nextPass < 0 || !isWanted.getAsBoolean())) {
            return false;
        }
        waiting = new ArrayList<>();
        while (asked.poll() instanceof CompletableFuture<Pass> asker) {
            waiting.add(asker);
        }
        // One call lists them all, and every script with them, which is too long for each minute.
        withGlobals |= !waiting.isEmpty();
        return true;
    }

    private boolean step() {
        if (listed < lists.size()) {
            listed += lists.get(listed).step() ? 0 : 1;
            return true;
        }
        try {
            return harvest != null && harvest.step(withGlobals);
        } catch (RuntimeException e) {
            if (!warned) {
                log.warn("Some variables are left out of the interop library: " + e.getMessage());
            }
            warned = true;
            Objects.requireNonNull(harvest).skip();
            return true;
        }
    }

    private void handOver() {
        Collected collected =
                new Collected(builtins, harvest == null ? Map.of() : harvest.finish(), nanos, slices, longest);
        List<NameList> names = lists.stream().map(AssetList::names).toList();
        List<CompletableFuture<Pass>> askers = waiting;
        writer.execute(() -> {
            try {
                Pass pass = write(collected, names);
                askers.forEach(asker -> asker.complete(pass));
            } catch (IOException | RuntimeException e) {
                log.warn("The interop library cannot be written in " + folder + ": " + e);
                askers.forEach(asker ->
                        asker.completeExceptionally(new CommandException("The library cannot be written: " + e)));
            }
        });
        nextPass = System.nanoTime() + BETWEEN_PASSES_NANOS;
        withGlobals = false;
        slices = 0;
        nanos = 0;
        longest = 0;
    }

    private Pass write(Collected collected, List<NameList> names) throws IOException {
        long begun = System.nanoTime();
        known = known != null ? known : new KnownVariables(folder.resolve("variables.json"), log);
        collected
                .variables()
                .getOrDefault(Harvest.GLOBALS, new ArrayList<>())
                .removeIf(name -> engine.functions().addresses().get(FunctionTable.SCRIPT + name) != null);
        known.add(collected.variables());
        SourceFolder sources = new SourceFolder(folder.resolve("gml"));
        Library library = new Library(sources);
        library.constants(
                "GmlScripts",
                "The names for Scripts.script.",
                engine.functions().scriptNames());
        library.constants(
                "GmlEvents", "The names for Scripts.event.", engine.functions().eventNames());
        library.constants("GmlObjects", "The names for Instances.object.", names.get(0));
        library.constants("GmlSprites", "The names of the sprites, for Assets.", names.get(1));
        library.constants("GmlSounds", "The names of the sounds, for Assets.", names.get(2));
        library.constants("GmlRooms", "The names of the rooms, for Assets.find.", names.get(3));
        library.constants("GmlGlobals", "The globals that have been seen in play.", NameList.of(known.globals()));
        library.variables(known.among(new HashSet<>(names.get(0))));
        library.builtins(collected.builtins());
        Pass pass = new Pass(
                folder.toString(),
                sources.finish(),
                (collected.nanos() + System.nanoTime() - begun) / 1e6,
                collected.slices(),
                collected.longest() / 1e6);
        if (pass.typesWritten() > 0) {
            lastWritten = pass;
        }
        return pass;
    }
}
