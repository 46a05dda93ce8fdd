package dev.hotgraft.sdl2;

import dev.hotgraft.api.memory.Pointer;
import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.hook.Library;
import dev.hotgraft.spi.hook.LibraryWatch;
import dev.hotgraft.spi.input.InputPort;
import dev.hotgraft.spi.input.InputRouter;
import dev.hotgraft.spi.input.InputSource;
import dev.hotgraft.spi.render.Renderer;
import java.lang.foreign.Arena;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Stands between SDL's event queue and the game. SDL is driven only from the thread that pumps it, as SDL demands. */
public final class EventQueue implements InputSource, LibraryWatch.Attachment {

    /** {@code SDL_PollEvent} and {@code SDL_WaitEvent}. */
    public interface NextEvent {
        int call(@Pointer long event);
    }

    /** {@code SDL_WaitEventTimeout}. */
    public interface WaitEventTimeout {
        int call(@Pointer long event, int millis);
    }

    /** {@code SDL_PeepEvents}. */
    public interface PeepEvents {
        int call(@Pointer long events, int count, int action, int firstType, int lastType);
    }

    /** A function with no parameters and no result. */
    public interface Action {
        void call();
    }

    private static final int GET_EVENT = 2;

    private final Library sdl;
    private final InputPort port;
    private final Windows windows;
    private final KeyboardState keyboard;
    private final Loan loan;
    private final Gamepads gamepads;
    private final Events events;
    private volatile @Nullable Thread pumper;
    /** How many of the hooked functions each thread is in. */
    private final ThreadLocal<int[]> depth = ThreadLocal.withInitial(() -> new int[1]);

    private volatile String copied = "";
    private volatile boolean copyWaits;

    EventQueue(Library sdl, InputRouter router) {
        this.sdl = sdl;
        this.windows = new Windows(sdl);
        this.port = sdl.keep(router.connect(this));
        this.keyboard = new KeyboardState(sdl, port);
        this.loan = new Loan(sdl, port, windows);
        this.gamepads = new Gamepads(sdl, port);
        this.events = new Events(port, windows, loan, gamepads);
        sdl.hook("SDL_PollEvent", NextEvent.class, next -> event -> poll(next, event));
        sdl.hook("SDL_PeepEvents", PeepEvents.class, this::peeping);
        sdl.hook("SDL_WaitEvent", NextEvent.class, next -> event -> await(event, () -> next.call(event)));
        sdl.hook(
                "SDL_WaitEventTimeout",
                WaitEventTimeout.class,
                next -> (event, millis) -> await(event, () -> next.call(event, millis)));
        sdl.hook("SDL_PumpEvents", Action.class, next -> () -> pump(next));
    }

    /** Returns false for a call that SDL has made itself, whose events the outer call deals with. */
    private boolean enter() {
        int[] own = depth.get();
        if (own[0] == 0) {
            pumper = Thread.currentThread();
            keyboard.reveal();
            follow();
        }
        return own[0]++ == 0;
    }

    private void leave(boolean drained) {
        if (--depth.get()[0] == 0) {
            if (drained) {
                gamepads.poll();
            }
            if (drained && port.isOverlayOpen()) {
                windows.reportIfMoved(port);
            }
            follow();
            keyboard.hide();
        }
    }

    private void follow() {
        loan.follow();
        gamepads.follow();
        if (copyWaits) {
            copyWaits = false;
            try (Arena arena = Arena.ofConfined()) {
                sdl.function("SDL_SetClipboardText")
                        .call(arena.allocateFrom(copied).address());
            }
        }
    }

    private int poll(NextEvent next, long event) {
        boolean routes = enter() && event != 0;
        int found = 0;
        try {
            do {
                found = next.call(event);
            } while (found != 0 && routes && !events.route(event));
            return found;
        } finally {
            leave(found == 0);
        }
    }

    /** A game that waits for events draws only when it gets one, so what the overlay takes is left as a blank. */
    private int await(long event, IntSupplier next) {
        boolean routes = enter() && event != 0;
        try {
            int found = next.getAsInt();
            if (found != 0 && routes && !events.route(event)) {
                RawMemory.slice(event, Events.BYTES).fill((byte) 0);
            }
            return found;
        } finally {
            leave(true);
        }
    }

    private void pump(Action next) {
        enter();
        try {
            next.call();
        } finally {
            leave(true);
        }
    }

    private PeepEvents peeping(PeepEvents next) {
        return (array, count, action, firstType, lastType) -> {
            boolean routes = action == GET_EVENT && array != 0 && depth.get()[0] == 0;
            while (true) {
                int found = next.call(array, count, action, firstType, lastType);
                int kept = routes && found > 0 ? events.routeAll(array, found) : found;
                // None would tell the game that the queue is empty.
                if (kept != 0 || found == 0) {
                    return kept;
                }
            }
        };
    }

    private boolean isOnPumper() {
        return Thread.currentThread().equals(pumper);
    }

    @Override
    public String name() {
        return "SDL2";
    }

    @Override
    public boolean hasWindow() {
        return windows.anySeen();
    }

    @Override
    public boolean owns(long nativeWindow) {
        return windows.owns(nativeWindow);
    }

    @Override
    public boolean gameHoldsMouse() {
        return loan.gameHoldsMouse();
    }

    @Override
    public Renderer.Size size() {
        return windows.size();
    }

    @Override
    public void routingChanged() {
        // The next pump follows it.
    }

    @Override
    public String clipboard() {
        if (!isOnPumper() || copyWaits) {
            return copied;
        }
        // SDL pumps while it waits for the clipboard's owner.
        enter();
        try {
            return Windows.takeText(sdl, sdl.function("SDL_GetClipboardText").call());
        } finally {
            leave(false);
        }
    }

    @Override
    public void copy(String text) {
        copied = text;
        copyWaits = true;
    }

    @Override
    public void detach(boolean stillLoaded) {

        if (stillLoaded) {
            keyboard.reveal();
            loan.giveBack();
        }
    }
}
