package dev.hotgraft.gamemaker;

import dev.hotgraft.api.Registration;
import dev.hotgraft.api.settings.Setting;
import dev.hotgraft.gamemaker.find.Findings;
import dev.hotgraft.gamemaker.find.Stage;
import dev.hotgraft.gamemaker.interop.Interop;
import dev.hotgraft.gamemaker.runner.Engine;
import dev.hotgraft.gamemaker.shell.Requests;
import dev.hotgraft.spi.frame.FrameStage;
import dev.hotgraft.spi.shell.CommandException;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;

/** Follows a GameMaker game's readiness, and acts on each change. In other games there is none. */
public final class Adapter implements Registration {
    private final BundleContext context;
    private final Core core;
    private final Recognition game;
    private final Findings findings;
    private final Runnable onChange;
    private final Setting<Options> options;
    private final Readiness readiness;
    private final Registration extensions;
    private final Registration stage;
    private final Requests requests = new Requests();
    private final Set<Stage> logged = EnumSet.noneOf(Stage.class);
    private final CompletableFuture<Running> started = new CompletableFuture<>();
    private volatile @Nullable Running running;
    private int changesSeen = -1;

    Adapter(BundleContext context, Core core, Recognition game, Findings findings, Runnable onChange) {
        this.context = context;
        this.core = core;
        this.game = game;
        this.findings = findings;
        this.onChange = onChange;
        this.options = core.settings.bind(new Options(true, List.of()));
        findings.skip(options.get().skip());
        this.readiness = core.host.lasting(
                "gamemaker.readiness", () -> new Readiness(game, findings, core.disassembler, core.log));
        this.extensions = new ExtensionWatch(core.modules, core.symbols, core.hooks, readiness::noteFreeOfExtensions);
        core.log.info("This is " + game.kind() + ".");
        this.stage = Chore.register(context, FrameStage.Phase.INPUT, this::advance);
    }

    private void advance() {
        readiness.advance();
        if (started.isCompletedExceptionally()) {
            // Frames can still be waited for.
            requests.serve();
        }
        if (changesSeen == findings.changes()
                || (readiness.engine() instanceof Engine proved
                        && !proved.runner().caller().isOnGameThread())) {
            return;
        }
        changesSeen = findings.changes();
        if (running == null && readiness.engine() instanceof Engine engine) {
            running = new Running(
                    context, core, engine, requests, () -> options.get().interop());
            extensions.close();
        }
        if (running instanceof Running now) {
            now.offer(findings);
        }
        onChange.run();
        logConclusions();
        if (running instanceof Running now) {
            started.complete(now);
        } else if (findings.of(Stage.ASSETS).state() == Findings.State.REFUSED) {
            extensions.close();
            started.completeExceptionally(unmet(Need.BUILTINS));
        }
    }

    private void logConclusions() {
        for (Stage each : Stage.values()) {
            Findings.Finding finding = findings.of(each);
            if (finding.state() != Findings.State.WAITING && logged.add(each)) {
                core.log.info("For " + each.subject() + ": " + finding + ".");
            }
        }
    }

    private CommandException unmet(Need need) {
        return new CommandException(
                "That cannot be done: " + need.whyUnmet(game.kind(), findings).reason());
    }

    /** Completes once the services are there, or fails with the reason why they never will be. */
    public CompletableFuture<Running> started() {
        return started;
    }

    public Requests requests() {
        return requests;
    }

    public void requireScripts() {
        if (!findings.isProved(Stage.FUNCTIONS)) {
            throw unmet(Need.SCRIPTS);
        }
    }

    public String report() {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("Hotgraft", context.getBundle().getVersion());
        facts.put("Finding the functions", String.format(Locale.ROOT, "%.1f ms", game.nanos() / 1e6));
        if (running instanceof Running now) {
            facts.put("Self of builtins", now.session().engine().nobody());
            now.report(facts);
            if (now.interop().lastWritten() instanceof Interop.Pass pass) {
                facts.put(
                        "Writing the interop",
                        String.format(
                                Locale.ROOT,
                                "%.1f ms in %d slices, the longest of %.2f ms",
                                pass.milliseconds(),
                                pass.slices(),
                                pass.longestSliceMilliseconds()));
            }
        }
        return Report.of(game, findings, facts);
    }

    void report(Map<String, Object> status) {
        status.put("gameMaker", game.kind().toString());
        for (Stage each : Stage.values()) {
            status.put(each.key(), findings.of(each).toString());
        }
        if (running instanceof Running now) {
            now.report(status);
        }
    }

    @Override
    public void close() {
        stage.close();
        extensions.close();
        if (running instanceof Running now) {
            now.close();
        }
    }
}
