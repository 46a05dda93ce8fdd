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
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Takes the runner through its stages, frame by frame. It outlasts this bundle, since so does what it has lent the game. */
final class Readiness {
    private static final int BETWEEN_INSTANCE_TESTS = 30;

    private record Found(Optional<Registry> registry, HelperSearch helpers) {}

    private final Recognition game;
    private final Findings findings;
    private final Code code;
    private final Log log;
    private volatile long freeOfExtensions;
    private @Nullable CompletableFuture<Found> search;
    private @Nullable Runner runner;
    private volatile @Nullable Engine engine;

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
        return engine;
    }

    /** Call it in every frame. */
    void advance() {
        if (engine instanceof Engine proved) {
            follow(proved);
        } else if (search == null) {
            search = CompletableFuture.supplyAsync(
                    this::search,
                    work -> Thread.ofPlatform()
                            .name("hotgraft gamemaker")
                            .daemon()
                            .start(work));
        } else if (search.isDone() && findings.of(Stage.ASSETS).state() == Findings.State.WAITING) {
            try {
                prove(search.join());
            } catch (RuntimeException e) {
                log.error("The self-tests have failed", e);
                findings.set(Stage.ASSETS, Findings.State.REFUSED, e.toString());
                findings.abandon(Stage.ASSETS);
            }
        }
    }

    private void follow(Engine proved) {
        if (proved.runner().caller().isOnGameThread()) {
            proved.nobody().check();
            if (frames++ % BETWEEN_INSTANCE_TESTS == 0) {
                proved.pointers().tryProof();
            }
        }
    }

    private Found search() {
        warmUp(WarmUp::loadClasses);
        HelperSearch helpers = new HelperSearch(code, game.functions());
        Optional<Registry> registry = new RegistrySearch(game.image(), code).await(findings);
        registry.ifPresent(found -> warmUp(() -> WarmUp.rehearseCalls(found)));
        return new Found(registry, helpers);
    }

    private void warmUp(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException e) {
            log.error("The first calls will be slow", e);
        }
    }

    /**
     * The tests wait for the assets, before which the runner may be half set up and draw from another thread. The wait has
     * no limit, since a sprite that is added too early takes the place of one of the game's.
     */
    private void prove(Found found) {
        if (found.registry().isEmpty()) {
            findings.abandon(Stage.REGISTRY);
            return;
        }
        if (runner == null || !runner.caller().isOnGameThread()) {
            runner = new Runner(found.registry().get(), this::describe);
        }
        if (runner.plain("room_exists", 0).asBoolean()
                || runner.plain("sprite_exists", 0).asBoolean()) {
            selfTest(runner, found.helpers());
        }
    }

    private String describe(long address) {
        return (game.image().contains(address) ? game.image().module().name() : "")
                + game.image().describe(address);
    }

    private void selfTest(Runner tested, HelperSearch helpers) {
        SelfTests tests = new SelfTests(tested, game.image(), findings, helpers);
        Nobody nobody = new Nobody(tested);
        if (findings.attempt(Route.BUFFER_SIZE, tests::builtinCalls).isEmpty()) {
            findings.abandon(Stage.BUILTIN_TEST);
            return;
        }
        long string = tested.lend();
        if (findings.attempt(Route.STRING_HEADER, () -> tests.strings(string)).isEmpty()) {
            findings.abandon(Stage.ABI_TEST);
            return;
        }
        Optional<Roots> roots = tests.roots();
        tests.lifetime(this::freeOfExtensions, roots);
        tested.takeBack(string, 0);
        roots.ifPresent(nobody::keepStructIn);
        tests.errorRepair();
        EnumSet.range(Stage.ROOTS, Stage.CALL_TRACE).forEach(findings::conclude);
        findings.set(Stage.INSTANCE_TEST, Findings.State.WAITING, "for a room with an instance");
        Engine proved = new Engine(
                tested,
                roots.orElse(null),
                nobody,
                new InstancePointers(tested, game.image(), findings),
                game.functions());
        follow(proved);
        engine = proved;
        findings.set(Stage.ASSETS, Findings.State.PROVED, "they are loaded");
    }

    private long freeOfExtensions() {
        Refusal.unless(freeOfExtensions != 0, "the game has no extension that the runner gives its functions to");
        return freeOfExtensions;
    }
}
