package dev.hotgraft.x11;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotgraft.spi.call.NativeFunction;
import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.hook.Library;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.foreign.ValueLayout;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The clipboard. Its owner must answer other programs at any time, so it has a connection and a thread of its own. That
 * is XCB's, whose errors are mere events, where Xlib's would go to the game's handler.
 */
final class Selection {

    private static final Duration PATIENCE = Duration.ofMillis(500);
    private static final int MOST_WORDS = 1 << 18;
    private static final int INPUT_ONLY = 2;
    private static final int ATOM = 4;

    private static final int SELECTION_REQUEST = 30;
    private static final int SELECTION_NOTIFY = 31;
    private static final int CLIENT_MESSAGE = 33;

    private final SymbolLookup xcb;
    private final NativeFunction free;
    private final long connection;
    private final int window;
    private final int clipboard;
    private final int utf8;
    private final int targets;
    private final Thread thread =
            Thread.ofPlatform().name("hotgraft clipboard").daemon().unstarted(this::serve);
    private volatile boolean closing;
    private volatile String offered = "";
    private volatile CompletableFuture<String> answer = new CompletableFuture<>();

    private Selection(SymbolLookup xcb, NativeFunction free, long connection) {
        this.xcb = xcb;
        this.free = free;
        this.connection = connection;
        this.window = (int) call("xcb_generate_id");
        this.clipboard = atom("CLIPBOARD");
        this.utf8 = atom("UTF8_STRING");
        this.targets = atom("TARGETS");
        // The iterator comes back in registers, with the first screen's address first. That begins with its root.
        int root = RawMemory.getInt(function(xcb, "xcb_setup_roots_iterator").call(call("xcb_get_setup")));
        call("xcb_create_window", 0, window, root, 0, 0, 1, 1, 0, INPUT_ONLY, 0, 0, 0);
    }

    /** Returns null if the server refuses a second connection. */
    static @Nullable Selection open(Library xlib, long display) {
        SymbolLookup xcb = SymbolLookup.libraryLookup("libxcb.so.1", Arena.global());
        long connection = function(xcb, "xcb_connect")
                .call(xlib.function("XDisplayString").call(display), 0);
        if ((int) function(xcb, "xcb_connection_has_error").call(connection) != 0) {
            return null;
        }
        // XFree reaches whichever allocator the game has put in the C library's place.
        Selection selection = new Selection(xcb, xlib.function("XFree"), connection);
        selection.thread.start();
        return selection;
    }

    private static NativeFunction function(SymbolLookup xcb, String name) {
        return new NativeFunction(xcb.findOrThrow(name).address());
    }

    private long call(String name, long... arguments) {
        return function(xcb, name)
                .callWith(LongStream.concat(LongStream.of(connection), Arrays.stream(arguments))
                        .toArray());
    }

    private int atom(String name) {
        try (Arena arena = Arena.ofConfined()) {
            long reply = call(
                    "xcb_intern_atom_reply",
                    call(
                            "xcb_intern_atom",
                            0,
                            name.length(),
                            arena.allocateFrom(name).address()),
                    0);
            int atom = reply == 0 ? 0 : RawMemory.getInt(reply + 8);
            free.call(reply);
            return atom;
        }
    }

    void offer(String text) {
        offered = text;
        call("xcb_set_selection_owner", window, clipboard, 0);
        call("xcb_flush");
    }

    String read() {
        CompletableFuture<String> coming = new CompletableFuture<>();
        answer = coming;
        call("xcb_convert_selection", window, clipboard, utf8, clipboard, 0);
        call("xcb_flush");
        return coming.completeOnTimeout("", PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    void close() {
        closing = true;
        try (Arena arena = Arena.ofConfined()) {
            call(
                    "xcb_send_event",
                    0,
                    window,
                    0,
                    arena.allocateFrom(JAVA_INT, CLIENT_MESSAGE | (Integer.SIZE << Byte.SIZE), window, 0, 0, 0, 0, 0, 0)
                            .address());
            call("xcb_flush");
            // A server that does not answer must not hold the game up. The connection then stays.
            if (thread.join(PATIENCE)) {
                call("xcb_disconnect");
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private void serve() {
        for (long event = call("xcb_wait_for_event"); event != 0; event = call("xcb_wait_for_event")) {
            int type = RawMemory.getByte(event) & 0x7f;
            if (type == SELECTION_REQUEST) {
                respond(event);
            } else if (type == SELECTION_NOTIFY) {
                answer.complete(collect());
            }
            free.call(event);
            if (closing) {
                return;
            }
        }
    }

    private String collect() {
        long reply =
                call("xcb_get_property_reply", call("xcb_get_property", 1, window, clipboard, utf8, 0, MOST_WORDS), 0);
        if (reply == 0) {
            return "";
        }
        int length = (int) function(xcb, "xcb_get_property_value_length").call(reply);
        byte[] text = RawMemory.slice(function(xcb, "xcb_get_property_value").call(reply), length)
                .toArray(ValueLayout.JAVA_BYTE);
        free.call(reply);
        return new String(text, UTF_8);
    }

    private void respond(long request) {
        int time = RawMemory.getInt(request + 4);
        int asker = RawMemory.getInt(request + 12);
        int target = RawMemory.getInt(request + 20);
        int property = RawMemory.getInt(request + 24);
        try (Arena arena = Arena.ofConfined()) {
            if (target == targets) {
                call(
                        "xcb_change_property",
                        0,
                        asker,
                        property,
                        ATOM,
                        Integer.SIZE,
                        2,
                        arena.allocateFrom(JAVA_INT, targets, utf8).address());
            } else if (target == utf8) {
                MemorySegment text = arena.allocateFrom(offered);
                call("xcb_change_property", 0, asker, property, utf8, Byte.SIZE, text.byteSize() - 1, text.address());
            } else {
                property = 0;
            }
            MemorySegment notice =
                    arena.allocateFrom(JAVA_INT, SELECTION_NOTIFY, time, asker, clipboard, target, property, 0, 0);
            call("xcb_send_event", 0, asker, 0, notice.address());
            call("xcb_flush");
        }
    }
}
