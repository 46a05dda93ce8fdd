package dev.hotgraft.gamemaker.scene;

import dev.hotgraft.api.Log;
import dev.hotgraft.api.gamemaker.Builtins;
import dev.hotgraft.api.gamemaker.GmlHooks;
import dev.hotgraft.api.gamemaker.Gui;
import dev.hotgraft.api.gamemaker.GuiLayer;
import dev.hotgraft.gamemaker.mod.ModBuiltins;
import dev.hotgraft.gamemaker.mod.Session;
import dev.hotgraft.spi.owner.Owner;
import dev.hotgraft.spi.owner.Scope;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** All that mods draw in the GUI layer, in the order in which they asked. */
public final class Painters {
    private record Painter(Owner owner, Consumer<Gui> code, Builtins builtins) {}

    private final List<Painter> painters = new CopyOnWriteArrayList<>();
    private final Builtins builtins;
    private final Carrier carrier;
    private final Log log;
    private @Nullable DrawState state;
    private boolean failed;

    /** The session and the hooks are the loader's own. */
    public Painters(Session session, GmlHooks hooks, Log log) {
        this.builtins = new ModBuiltins(session);
        this.carrier = new Carrier(session, hooks, log, this::paint);
        this.log = log;
    }

    public GuiLayer layerOf(Session session, Owner owner, Scope scope) {
        return code -> {
            // A runner that lacks one of its builtins makes the mod wait, with the reason.
            state();
            Painter painter = new Painter(owner, Objects.requireNonNull(code), new ModBuiltins(session));
            return scope.add(() -> painters.add(painter), () -> painters.remove(painter));
        };
    }

    private DrawState state() {
        if (state == null) {
            state = new DrawState(builtins);
        }
        return state;
    }

    /** Call it once a frame. */
    public void follow() {
        if (painters.isEmpty()) {
            carrier.drop();
        } else {
            carrier.follow();
        }
    }

    /** May be called on any thread. */
    public String describe() {
        return painters.isEmpty() ? "not used" : carrier.state();
    }

    private void paint() {
        try {
            Runnable restore = state().save();
            for (Painter painter : painters) {
                try {
                    paint(painter);
                } finally {
                    restore.run();
                }
            }
        } catch (RuntimeException e) {
            // It would otherwise stop this bundle, or fill the log at the frame rate.
            if (!failed) {
                log.error("The drawing state could not be saved or restored", e);
            }
            failed = true;
        }
    }

    private void paint(Painter painter) {
        if (painter.owner().isRunning()) {
            state().reset();
            GuiPass pass = new GuiPass(painter.builtins());
            painter.owner().call("while drawing in the game", painter.code(), pass);
            pass.end();
        }
    }
}
