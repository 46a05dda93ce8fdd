package dev.hotgraft.overlay;

import dev.hotgraft.api.Log;
import dev.hotgraft.api.Registration;
import dev.hotgraft.api.frame.Frame;
import dev.hotgraft.api.input.KeyBinding;
import dev.hotgraft.api.settings.Setting;
import dev.hotgraft.api.settings.Settings;
import dev.hotgraft.api.ui.Hud;
import dev.hotgraft.api.ui.Tone;
import dev.hotgraft.overlay.imgui.Feed;
import dev.hotgraft.overlay.imgui.Screen;
import dev.hotgraft.spi.frame.FrameStage;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.input.InputEvent;
import dev.hotgraft.spi.input.InputRouter;
import dev.hotgraft.spi.input.OverlayInput;
import dev.hotgraft.spi.overlay.Toasts;
import dev.hotgraft.spi.owner.ModServices;
import dev.hotgraft.spi.owner.Owners;
import dev.hotgraft.spi.platform.Modules;
import dev.hotgraft.spi.render.Renderer;
import dev.hotgraft.spi.shell.StatusSection;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;

/** Builds each frame's picture for the renderer: the mods' HUDs, the window if it is open, and the toasts. */
@Component(
        immediate = true,
        service = {Overlay.class, FrameStage.class, StatusSection.class, Toasts.class})
public final class Overlay implements FrameStage, StatusSection, Toasts, OverlayInput {

    private static final long TIME_TO_APPEAR_NANOS = TimeUnit.SECONDS.toNanos(3);

    private final Setting<Options> options;
    private final AtomicBoolean open;
    private final Feed feed = new Feed();
    private final InputRouter router;
    private final Display display;
    private final Screens screens;
    private final ToastQueue toasts;
    private final Tabs tabs;
    private final ModServices<Hud> huds;
    private final Registration attached;
    private final Watchers watchers = new Watchers();
    private final BuildTimes buildTimes = new BuildTimes();
    private volatile boolean visible;
    private volatile long openedAt = System.nanoTime();

    @Activate
    public Overlay(
            BundleContext context,
            @Reference Host host,
            @Reference Modules modules,
            @Reference Owners owners,
            @Reference Settings settings,
            @Reference InputRouter router) {
        Log log = host.log("overlay");
        this.options = settings.bind(Options.DEFAULTS);
        this.open = host.lasting("overlay.open", AtomicBoolean::new);
        this.router = router;
        this.display = new Display(log);
        this.screens = new Screens(host, modules, feed, router);
        this.toasts = new ToastQueue(options);
        this.tabs = new Tabs(context, log, new OptionsTab(options));
        this.huds = new ModServices<>(context, owners, Hud.class);
        this.attached = router.attach(this);
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    void addRenderer(Renderer renderer) {
        display.add(renderer);
    }

    void removeRenderer(Renderer renderer) {
        display.remove(renderer);
    }

    @Deactivate
    void close() {
        attached.close();
        huds.close();
        tabs.close();
        display.letGo();
        screens.close();
        watchers.fail("The overlay has stopped.");
    }

    Display display() {
        return display;
    }

    Tabs tabs() {
        return tabs;
    }

    Watchers watchers() {
        return watchers;
    }

    void setOpen(boolean wanted) {
        if (wanted && !open.get()) {
            feed.dropWaiting();
            openedAt = System.nanoTime();
        }
        open.set(wanted);
    }

    /** Why nothing can be drawn, as a sentence, or null. */
    @Nullable
    String problem() {
        return screens.failure() instanceof String failure ? failure : display.problem();
    }

    @Override
    public Phase phase() {
        return Phase.DRAW;
    }

    @Override
    public void run(Frame frame) {
        boolean wanted = open.get() || visible || toasts.any() || !huds.all().isEmpty() || watchers.any();
        // While the renderer has a problem it is kept, so that the end of that is noticed.
        if ((!wanted && display.problem() == null) || screens.failure() != null) {
            display.letGo();
        } else if (display.hold() instanceof Renderer.Size size && display.problem() == null) {
            draw(frame, size);
        }
        if (problem() instanceof String problem) {
            open.set(false);
            hide();
            display.clear();
            watchers.fail(problem);
        }
    }

    private void draw(Frame frame, Renderer.Size size) {
        Screen screen = screens.at(options.get().scaleFor(size, router.displayScale()));
        if (screen == null) {
            display.clear();
            return;
        }
        long start = System.nanoTime();
        boolean isOpen = open.get();
        if (isOpen && !visible) {
            toasts.opened();
        }
        try {
            screen.begin(size, frame.deltaSeconds(), isOpen, watchers.any());
            screen.drawHuds(huds.all());
            // One more time as it closes, so that a field which is being edited gives up its text.
            if ((isOpen || visible) && screen.drawWindow(tabs, options.get().toggleKey())) {
                open.set(false);
            }
            screen.drawToasts(toasts.advance(frame.deltaSeconds()));
            screen.end(display.list());
        } catch (RuntimeException | Error e) {
            display.clear();
            screens.restart(e);
            return;
        }
        screens.saveLayoutIf(screen.layoutHasChanged() || (visible && !isOpen));
        if (isOpen) {
            visible = true;
            buildTimes.add(System.nanoTime() - start);
        } else {
            hide();
        }
        watchers.frameDrawn(screen.widgets());
    }

    private void hide() {
        if (visible) {
            visible = false;
            tabs.hidden();
            feed.forget();
        }
    }

    @Override
    public void show(String subject, Tone tone, String message) {
        toasts.add(subject, tone, message);
    }

    @Override
    public KeyBinding toggleKey() {
        return options.get().toggleKey();
    }

    @Override
    public boolean toggle() {
        boolean possible = display.presenting() != null && problem() == null;
        setOpen(possible && !open.get());
        return possible;
    }

    @Override
    public boolean isOpen() {
        // In a game that has stopped drawing, it must not hold the input unseen.
        return open.get()
                && (visible || System.nanoTime() - openedAt < TIME_TO_APPEAR_NANOS)
                && display.presenting() != null;
    }

    @Override
    public boolean wantsKeyboard() {
        return feed.wantsKeyboard();
    }

    @Override
    public boolean wantsMouseAt(float x, float y) {
        return feed.wantsMouseAt(x, y);
    }

    @Override
    public void accept(InputEvent event) {
        feed.accept(event);
    }

    @Override
    public void report(Map<String, Object> status) {
        status.put("overlayVisible", visible && isOpen());
        buildTimes.medianMicros().ifPresent(micros -> status.put("overlayBuildMicroseconds", micros));
        if (problem() instanceof String problem) {
            status.put("overlayProblem", problem);
        }
    }
}
