package dev.hotgraft.gamemaker;

import dev.hotgraft.api.Log;
import dev.hotgraft.gamemaker.find.Code;
import dev.hotgraft.gamemaker.find.Findings;
import dev.hotgraft.gamemaker.find.HelperSearch;
import dev.hotgraft.gamemaker.find.Refusal;
import dev.hotgraft.gamemaker.find.Registry;
import dev.hotgraft.gamemaker.find.RegistrySearch;
import dev.hotgraft.gamemaker.find.Route;
import dev.hotgraft.gamemaker.find.Stage;
import dev.hotgraft.gamemaker.runner.Engine;
import dev.hotgraft.gamemaker.runner.InstancePointers;
import dev.hotgraft.gamemaker.runner.Nobody;
import dev.hotgraft.gamemaker.runner.Roots;
import dev.hotgraft.gamemaker.runner.Runner;
import dev.hotgraft.gamemaker.runner.SelfTests;
import dev.hotgraft.spi.hook.Disassembler;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Takes the runner through its stages, frame by frame. It outlasts this bundle, since so does what it has lent the game. */
final class Readiness {
    // A runner has registered its builtins before it draws, so this is only a margin.
    private static final long FOR_REGISTRY_NANOS = TimeUnit.SECONDS.toNanos(3);
    private static final long BETWEEN_SEARCHES_NANOS = TimeUnit.MILLISECONDS.toNanos(200);
    private static final int BETWEEN_INSTANCE_TESTS = 30;

    private record Found(Optional<Registry> registry, HelperSearch helpers) {}

    private final Recognition game;
    private final Findings findings;
    private final Code code;
    private final Log log;
    private volatile long freeOfExtensions;
    private @Nullable CompletableFuture<Found> search;
    private @Nullable Nobody nobody;
    private volatile @Nullable Engine engine;
    private boolean tested;
    private int frames;

    Readiness(Recognition game, Findings findings, Disassembler disassembler, Log log) {
        this.game = game;
        this.findings = findings;
        this.code = new Code(game.image(), disassembler);
        this.log = log;
    }

    void noteFreeOfExtensions(long function) {
        freeOfExtensions = function;
    }

    /** Null until the game's assets are loaded. May be called on any thread. */
    @Nullable
    Engine engine() {
        return findings.isProved(Stage.ASSETS) ? engine : null;
    }

    String describeNobody() {
        return String.valueOf(nobody);
    }

    /** Call it in every frame. */
    void advance() {
        if (search == null) {
            search = CompletableFuture.supplyAsync(
                    this::search,
                    work -> Thread.ofPlatform()
                            .name("hotgraft gamemaker")
                            .daemon()
                            .start(work));
        } else if (!tested && search.isDone()) {
            tested = true;
            prove(search);
        }
        if (engine instanceof Engine proved && proved.runner().caller().isOnGameThread()) {
            Objects.requireNonNull(nobody).check();
            if (findings.of(Stage.ASSETS).state() == Findings.State.WAITING) {
                lookForAssets(proved.runner());
            }
            if (findings.isProved(Stage.ASSETS) && frames++ % BETWEEN_INSTANCE_TESTS == 0) {
                proved.pointers().tryProof();
            }
        }
    }

    private Found search() {
        WarmUp.loadClasses();
        long deadline = System.nanoTime() + FOR_REGISTRY_NANOS;
        HelperSearch helpers = new HelperSearch(code, game.functions());
        RegistrySearch routes = new RegistrySearch(game.image(), code);
        Optional<Registry> registry = routes.attempt(findings);
        while (registry.isEmpty() && System.nanoTime() - deadline < 0) {
            LockSupport.parkNanos(BETWEEN_SEARCHES_NANOS);
            registry = routes.attempt(findings);
        }
        registry.ifPresent(WarmUp::rehearseCalls);
        return new Found(registry, helpers);
    }

    private void prove(CompletableFuture<Found> done) {
        try {
            Found found = done.join();
            Stage failed = found.registry().isEmpty()
                    ? Stage.REGISTRY
                    : selfTest(new Runner(found.registry().get(), this::describe), found.helpers());
            if (failed != null) {
                findings.abandon(failed);
            }
        } catch (RuntimeException e) {
            log.error("The self-tests have failed", e);
            findings.set(Stage.BUILTIN_TEST, Findings.State.REFUSED, e.toString());
            findings.abandon(Stage.BUILTIN_TEST);
        }
    }

    private String describe(long address) {
        return (game.image().contains(address) ? game.image().module().name() : "")
                + game.image().describe(address);
    }

    /** Returns the stage without which nothing works, if one has failed. */
    private @Nullable Stage selfTest(Runner runner, HelperSearch helpers) {
        SelfTests tests = new SelfTests(runner, game.image(), findings, helpers);
        if (findings.attempt(Route.BUFFER_SIZE, tests::builtinCalls).isEmpty()) {
            return Stage.BUILTIN_TEST;
        }
        long string = runner.lend();
        if (findings.attempt(Route.STRING_HEADER, () -> tests.strings(string)).isEmpty()) {
            return Stage.ABI_TEST;
        }
        Optional<Roots> roots = tests.roots();
        tests.lifetime(this::freeOfExtensions, roots);
        runner.takeBack(string, 0);
        nobody = new Nobody(runner, roots.orElse(null));
        tests.errorRepair();
        EnumSet.range(Stage.ROOTS, Stage.CALL_TRACE).forEach(findings::conclude);
        findings.set(Stage.INSTANCE_TEST, Findings.State.WAITING, "for a room with an instance");
        engine = new Engine(
                runner, roots.orElse(null), new InstancePointers(runner, game.image(), findings), game.functions());
        return null;
    }

    private long freeOfExtensions() {
        Refusal.unless(freeOfExtensions != 0, "the game has no extension that the runner gives its functions to");
        return freeOfExtensions;
    }

    /** There is no limit to the wait, since a sprite that is added too early takes the place of one of the game's. */
    private void lookForAssets(Runner runner) {
        try {
            if (runner.plain("room_exists", 0).asBoolean()
                    || runner.plain("sprite_exists", 0).asBoolean()) {
                findings.set(Stage.ASSETS, Findings.State.PROVED, "they are loaded");
            }
        } catch (RuntimeException e) {
            findings.set(Stage.ASSETS, Findings.State.REFUSED, String.valueOf(e.getMessage()));
            findings.abandon(Stage.ASSETS);
        }
    }
}
