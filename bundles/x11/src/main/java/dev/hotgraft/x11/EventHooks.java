package dev.hotgraft.x11;

import dev.hotgraft.api.memory.Pointer;
import dev.hotgraft.spi.hook.Library;
import dev.hotgraft.spi.hook.LibraryWatch;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.input.InputRouter;
import java.util.Map;

/** Stands in front of each way in which a game takes an event from Xlib. */
public final class EventHooks implements LibraryWatch.Attachment {

    /** {@code XNextEvent}. */
    public interface NextEvent {
        int call(@Pointer long display, @Pointer long event);
    }

    /** The {@code XCheck} functions. One signature serves all, since each new one takes milliseconds to link. */
    public interface Check {
        int call(@Pointer long display, long second, long third, long fourth);
    }

    /** For each, which of its arguments is the event, counting from 1. */
    private static final Map<String, Integer> CHECKS = Map.of(
            "XCheckIfEvent",
            2,
            "XCheckMaskEvent",
            3,
            "XCheckTypedEvent",
            3,
            "XCheckWindowEvent",
            4,
            "XCheckTypedWindowEvent",
            4);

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
        CHECKS.forEach((name, position) ->
                xlib.hookIfPossible(name, Check.class, next -> (display, second, third, fourth) -> {
                    long event = position == 2 ? second : position == 3 ? third : fourth;
                    int found;
                    do {
                        found = next.call(display, second, third, fourth);
                    } while (found != 0 && !source.route(display, event, false));
                    return found;
                }));
    }

    @Override
    public void detach(boolean stillLoaded) {
        source.close(stillLoaded);
    }
}
