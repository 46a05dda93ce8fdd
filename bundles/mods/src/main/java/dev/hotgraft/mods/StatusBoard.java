package dev.hotgraft.mods;

import dev.hotgraft.api.Log;
import dev.hotgraft.api.Registration;
import dev.hotgraft.lib.catalog.Catalog;
import dev.hotgraft.lib.catalog.ModInfo;
import dev.hotgraft.spi.mods.ModStatus;
import dev.hotgraft.spi.mods.ModStatus.Code;
import dev.hotgraft.spi.mods.ModStatus.State;
import dev.hotgraft.spi.owner.Owner;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The latest snapshot of how every mod stands. Logs what differs from the one before. */
final class StatusBoard {

    private final Log log;
    private final Map<String, Owner> loggedRuns = new HashMap<>();
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private Set<String> loggedLines = Set.of();
    private volatile List<ModStatus> rows = List.of();

    StatusBoard(Log log) {
        this.log = log;
    }

    Registration onChange(Runnable listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    List<ModStatus> rows() {
        return rows;
    }

    void update(Catalog catalog, Swapper swapper, Reasons reasons) {
        Map<String, ModStatus> next = new TreeMap<>();
        catalog.invalid()
                .forEach((file, reason) ->
                        next.put(file, new ModStatus(file, file, "", State.INVALID, Code.NOT_A_MOD, reason)));
        swapper.rejections()
                .forEach((id, rejection) ->
                        next.put(id, notRunning(rejection.file().info(), rejection.reason())));
        for (Installed mod : swapper.current().all()) {
            next.put(
                    mod.id(),
                    mod.isRunning()
                            ? running(mod, catalog, swapper)
                            : stopped(mod, reasons.whyNotRunning(mod), swapper));
        }
        List<ModStatus> before = rows;
        rows = List.copyOf(next.values());

        before.stream()
                .filter(row -> row.state() != State.INVALID && !next.containsKey(row.id()))
                .forEach(row -> log.info(row.name() + " was removed."));
        logRuns(swapper.current());
        Set<String> lines = new LinkedHashSet<>();
        rows.stream().map(ModStatus::reason).filter(reason -> !reason.isEmpty()).forEach(lines::add);
        catalog.superseded()
                .forEach((file, newer) ->
                        lines.add(file + " is skipped, because " + newer + " is a newer copy of the same mod."));
        Set<String> harmless = rows.stream()
                .filter(row -> row.code() == Code.STARTING)
                .map(ModStatus::reason)
                .collect(Collectors.toSet());
        for (String line : lines) {
            if (!loggedLines.contains(line)) {
                Consumer<String> say = harmless.contains(line) ? log::info : log::warn;
                say.accept(line);
            }
        }
        loggedLines = lines;
        listeners.forEach(Runnable::run);
    }

    private void logRuns(ModSet mods) {
        loggedRuns.keySet().removeIf(id -> mods.get(id) == null);
        for (Installed mod : mods.all()) {
            if (mod.owner instanceof Owner run && !run.equals(loggedRuns.put(mod.id(), run))) {
                log.info(Reasons.nameOf(mod) + " " + mod.file.info().version() + " is running.");
            }
        }
    }

    private static ModStatus stopped(Installed mod, Reason reason, Swapper swapper) {
        String update = "";
        if (swapper.pending().get(mod.id()) instanceof String objector) {
            update = " " + pending(mod, objector);
        } else if (swapper.rejections().get(mod.id()) instanceof Swapper.Rejection rejection) {
            update = " Its update did not start either: " + rejection.reason().text();
        }
        return notRunning(mod.file.info(), new Reason(reason.state(), reason.code(), reason.text() + update));
    }

    private static String pending(Installed mod, String objector) {
        return "A change to " + mod.name() + " is pending, because " + objector
                + " can only start and stop with the game. Restart the game.";
    }

    private static ModStatus notRunning(ModInfo mod, Reason reason) {
        return row(mod, reason.state(), reason.code(), mod.name() + " is not running: " + reason.text());
    }

    private static ModStatus running(Installed mod, Catalog catalog, Swapper swapper) {
        ModInfo info = mod.file.info();
        String stays = mod.name() + " " + info.version() + " goes on running";
        if (swapper.pending().get(mod.id()) instanceof String objector) {
            return row(info, State.ACTIVE, Code.PENDING_RESTART, pending(mod, objector));
        }
        if (swapper.rejections().get(mod.id()) instanceof Swapper.Rejection rejection) {
            return row(
                    info,
                    State.ACTIVE,
                    Code.UPDATE_FAILED,
                    stays + ", because its update (" + rejection.file().info().version() + ") did not start: "
                            + rejection.reason().text());
        }
        if (catalog.damagedUpdates().get(mod.id()) instanceof String flaw) {
            return row(info, State.ACTIVE, Code.UPDATE_FAILED, stays + ", because " + flaw);
        }
        if (mod.owner instanceof Owner run && run.overrunIfAny().orElse(null) instanceof String overrun) {
            return row(
                    info,
                    State.ACTIVE,
                    Code.SLOW,
                    mod.name() + " is slowing the game: it " + overrun
                            + ". Switch it off if the game stutters, and tell its author.");
        }
        return row(info, State.ACTIVE, Code.RUNNING, "");
    }

    private static ModStatus row(ModInfo mod, State state, Code code, String reason) {
        return new ModStatus(mod.id(), mod.name(), mod.version().toString(), state, code, reason);
    }
}
