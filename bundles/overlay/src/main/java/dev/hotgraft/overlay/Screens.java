package dev.hotgraft.overlay;

import dev.hotgraft.overlay.imgui.Feed;
import dev.hotgraft.overlay.imgui.ImGuiLibrary;
import dev.hotgraft.overlay.imgui.Screen;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.input.InputRouter;
import dev.hotgraft.spi.platform.Modules;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a {@link Screen} of the scale that is wanted. ImGui has one current context for the whole process, so one thread
 * makes and destroys them in turn, and the game thread uses one only in between.
 */
final class Screens {

    private static final int MOST_RESTARTS = 3;
    private static final long FORGIVEN_AFTER_NANOS = TimeUnit.MINUTES.toNanos(1);
    private static final ThreadPoolExecutor MAKER = new ThreadPoolExecutor(
            0,
            1,
            1,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            Thread.ofPlatform().name("hotgraft overlay").daemon().factory());

    private final Host host;
    private final Modules modules;
    private final Feed feed;
    private final InputRouter router;
    private final LayoutFile layout;
    private @Nullable CompletableFuture<Screen> current;
    private float scale;
    private int restarts;
    private long restartedAt = System.nanoTime();
    private volatile @Nullable String failure;

    Screens(Host host, Modules modules, Feed feed, InputRouter router) {
        this.host = host;
        this.modules = modules;
        this.feed = feed;
        this.router = router;
        this.layout = new LayoutFile(host.launch().home().resolve("imgui.ini"), host.log("overlay"));
    }

    /** Null while it is being made, which takes too long for a frame. */
    @Nullable
    Screen at(float wanted) {
        if (current == null
                || (current.state() == Future.State.SUCCESS
                        && (wanted != scale || current.resultNow().isWornOut()))) {
            close();
            scale = wanted;
            current = CompletableFuture.supplyAsync(() -> make(wanted), MAKER);
        }
        if (current.state() == Future.State.FAILED) {
            giveUp("The overlay cannot start", current.exceptionNow());
        }
        return current.state() == Future.State.SUCCESS ? current.resultNow() : null;
    }

    private Screen make(float wanted) {
        ImGuiLibrary.load(host.launch().install().resolve("lib/overlay"), modules);
        return Screen.create(wanted, layout.read(), feed, router);
    }

    void saveLayoutIf(boolean changed) {
        if (changed && current != null) {
            String text = current.resultNow().takeLayout();
            MAKER.execute(() -> layout.write(text));
        }
    }

    /** After a failure in the middle of a frame, nothing in the context can be trusted. */
    void restart(Throwable cause) {
        close();
        restarts = System.nanoTime() - restartedAt > FORGIVEN_AFTER_NANOS ? 1 : restarts + 1;
        restartedAt = System.nanoTime();
        if (restarts > MOST_RESTARTS) {
            giveUp("The overlay has failed again and again", cause);
        } else {
            host.log("overlay").error("The overlay failed, and starts again", cause);
        }
    }

    private void giveUp(String what, Throwable cause) {
        failure = what + " (" + cause + ").";
        host.log("overlay").error(what, cause);
        host.alert(failure + " Mods run all the same. To try again, reload dev.hotgraft.overlay or restart the game.");
    }

    /** Why there will be no screen again, as a sentence. */
    @Nullable
    String failure() {
        return failure;
    }

    void close() {
        if (current instanceof CompletableFuture<Screen> old) {
            current = null;
            MAKER.execute(() -> {
                if (old.state() == Future.State.SUCCESS) {
                    old.resultNow().destroy();
                }
            });
        }
    }
}
