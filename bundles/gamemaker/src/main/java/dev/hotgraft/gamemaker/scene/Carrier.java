package dev.hotgraft.gamemaker.scene;

import dev.hotgraft.api.Log;
import dev.hotgraft.api.Registration;
import dev.hotgraft.api.gamemaker.GmlHooks;
import dev.hotgraft.gamemaker.mod.ModScripts;
import dev.hotgraft.gamemaker.mod.Session;
import dev.hotgraft.spi.call.CallStack;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Picks a Draw GUI event of the game's for mods to draw in, and another when that falls silent. Game thread only. */
final class Carrier {
    private static final String DRAW_GUI = "_Draw_64";
    private static final int SILENT_FRAMES = 30;

    private record Candidate(String object, int index) {}

    private final Session session;
    private final GmlHooks hooks;
    private final Log log;
    private final Runnable draw;
    private final Set<Candidate> silent = new HashSet<>();
    private @Nullable List<Candidate> candidates;
    private @Nullable Candidate chosen;
    private @Nullable Registration hook;
    private volatile String state = "";
    private boolean drawn;
    private int silence = SILENT_FRAMES;

    Carrier(Session session, GmlHooks hooks, Log log, Runnable draw) {
        this.session = session;
        this.hooks = hooks;
        this.log = log;
        this.draw = draw;
    }

    String state() {
        return state;
    }

    /** Call it between frames, for as long as there is something to draw. */
    void follow() {
        silence = drawn ? 0 : silence + 1;
        if (drawn) {
            silent.clear();
        } else if (silence >= SILENT_FRAMES || (chosen != null && countOf(chosen) == 0)) {
            choose();
        }
        drawn = false;
    }

    void drop() {
        if (hook != null) {
            hook.close();
        }
        hook = null;
        chosen = null;
        silence = SILENT_FRAMES;
    }

    private void choose() {
        if (chosen != null && countOf(chosen) > 0) {
            silent.add(chosen);
        }
        drop();
        silence = 0;
        // The fewer instances it has, the fewer calls cross for nothing.
        candidates().stream()
                .filter(candidate -> !silent.contains(candidate) && countOf(candidate) > 0)
                .min(Comparator.comparing(
                                (Candidate candidate) -> !session.call("object_get_visible", candidate.index())
                                        .asBoolean())
                        .thenComparingInt(this::countOf))
                .ifPresentOrElse(this::hook, () -> {
                    silent.clear();
                    say("paused, since nothing in this room has a Draw GUI event");
                });
    }

    private void hook(Candidate candidate) {
        chosen = candidate;
        hook = hooks.after(new ModScripts(session).event(candidate.object() + DRAW_GUI), call -> {
            if (!drawn && !call.threw() && !CallStack.current().isUnderOwnCall()) {
                drawn = true;
                if (silence > 0 || !state.endsWith(candidate.object())) {
                    say("in the Draw GUI event of " + candidate.object());
                }
                draw.run();
            }
        });
    }

    private void say(String now) {
        if (!now.equals(state)) {
            state = now;
            log.info("Drawing is " + now + ".");
        }
    }

    private int countOf(Candidate candidate) {
        return session.call("instance_number", candidate.index()).asInt();
    }

    private List<Candidate> candidates() {
        if (candidates == null) {
            candidates = session.engine().functions().eventNames().stream()
                    .filter(event -> event.endsWith(DRAW_GUI))
                    .map(event -> event.substring(0, event.length() - DRAW_GUI.length()))
                    .map(object ->
                            new Candidate(object, session.engine().objects().indexOf(object)))
                    .filter(candidate -> candidate.index() >= 0)
                    .toList();
        }
        return candidates;
    }
}
