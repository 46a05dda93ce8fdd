package dev.hotgraft.x11;

import dev.hotgraft.api.memory.Pointer;
import dev.hotgraft.spi.hook.Library;
import dev.hotgraft.spi.hook.LibraryWatch;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.input.InputRouter;
import java.util.List;

/** Stands in front of each way in which a game takes an event from Xlib. */
public final class EventHooks implements LibraryWatch.Attachment {

    /** {@code XNextEvent}. */
    public interface NextEvent {
        int call(@Pointer long display, @Pointer long event);
    }

    /** {@code XCheckIfEvent}. */
    public interface CheckIf {
        int call(@Pointer long display, @Pointer long event, @Pointer long predicate, @Pointer long argument);
    }

    /** {@code XCheckMaskEvent} and {@code XCheckTypedEvent}. */
    public interface Check {
        int call(@Pointer long display, long which, @Pointer long event);
    }

    /** {@code XCheckWindowEvent} and {@code XCheckTypedWindowEvent}. */
    public interface CheckWindow {
        int call(@Pointer long display, long window, long which, @Pointer long event);
    }

    private final Source source;

    EventHooks(Library xlib, InputRouter router, Host host) {
        source = new Source(xlib, router, host);
        xlib.hook("XNextEvent", NextEvent.class, next -> (display, event) -> {
            int result = next.call(display, event);
            // The game has seen that an event is there, and asking for another could block it.
            if (!source.route(display, event, true)) {
                XEvent.blank(event);
            }
            return result;
        });
        xlib.hookIfPossible("XCheckIfEvent", CheckIf.class, next -> (display, event, predicate, argument) -> {
            int found;
            do {
                found = next.call(display, event, predicate, argument);
            } while (isTaken(found, display, event));
            return found;
        });
        for (String name : List.of("XCheckMaskEvent", "XCheckTypedEvent")) {
            xlib.hookIfPossible(name, Check.class, next -> (display, which, event) -> {
                int found;
                do {
                    found = next.call(display, which, event);
                } while (isTaken(found, display, event));
                return found;
            });
        }
        for (String name : List.of("XCheckWindowEvent", "XCheckTypedWindowEvent")) {
            xlib.hookIfPossible(name, CheckWindow.class, next -> (display, window, which, event) -> {
                int found;
                do {
                    found = next.call(display, window, which, event);
                } while (isTaken(found, display, event));
                return found;
            });
        }
    }

    private boolean isTaken(int found, long display, long event) {
        return found != 0 && !source.route(display, event, false);
    }

    @Override
    public void detach(boolean stillLoaded) {
        source.close(stillLoaded);
    }
}
