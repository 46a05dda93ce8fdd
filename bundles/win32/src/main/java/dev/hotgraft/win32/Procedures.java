package dev.hotgraft.win32;

import dev.hotgraft.api.Registration;
import dev.hotgraft.api.hook.HookException;
import dev.hotgraft.api.hook.Invocation;
import dev.hotgraft.api.memory.Pointer;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.platform.CodeMemory;
import dev.hotgraft.spi.platform.Stretch;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.LongStream;

/**
 * Subclasses windows. The new procedure only jumps to the old, and Java is a hook on that. So messages reach the game
 * whenever Java cannot run, and it never has to be taken out from under another tool's.
 */
public final class Procedures {
    private static final int WINDOW_PROCEDURE = -4;
    private static final int ROOT = 2;
    private static final short MOVE_TO_RAX = (short) 0xb848;
    private static final short JUMP_TO_RAX = (short) 0xe0ff;
    private static final int RELAY_BYTES = 12;

    /** A window procedure. */
    public interface Procedure {
        long call(@Pointer long window, int message, long word, long detail);
    }

    private final CodeMemory memory;
    private final Hooking hooking;
    private final Map<Long, Long> relays;
    private final List<Registration> listening = new ArrayList<>();

    Procedures(Host host, CodeMemory memory, Hooking hooking) {
        this.memory = memory;
        this.hooking = hooking;
        this.relays = host.lasting("win32.relays", ConcurrentHashMap::new);
    }

    /** Keys go to the top-level window, which may not be the one that is drawn in. Earlier windows are let go. */
    synchronized void listenTo(long window, long[] messages, Consumer<Invocation> handler) {
        close();
        relays.keySet().removeIf(known -> User32.call("IsWindow", known) == 0);
        LongStream.of(window, User32.function("GetAncestor").call(window, ROOT))
                .filter(each -> each != 0)
                .distinct()
                .forEach(each -> {
                    long relay = relays.computeIfAbsent(each, this::subclass);
                    listening.add(hooking.hooks.when(1, messages).before(hooking.procedureAt(relay), handler));
                });
    }

    /** In the window's own character set, since the other would change that. */
    private long subclass(long window) {
        String suffix = User32.call("IsWindowUnicode", window) != 0 ? "W" : "A";
        long old = User32.function("GetWindowLongPtr" + suffix).call(window, WINDOW_PROCEDURE);
        if (!memory.executable().test(old)) {
            throw new HookException("its procedure is in another process or character set.");
        }
        long relay =
                memory.allocateNear(0, RELAY_BYTES).orElseThrow(() -> new HookException("there is no free memory."));
        byte[] code = ByteBuffer.allocate(RELAY_BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putShort(MOVE_TO_RAX)
                .putLong(old)
                .putShort(JUMP_TO_RAX)
                .array();
        memory.stage(relay, code, List.of(new Stretch(0, RELAY_BYTES, Stretch.Depth.NONE)));
        memory.publish();
        User32.function("SetWindowLongPtr" + suffix).call(window, WINDOW_PROCEDURE, relay);
        return relay;
    }

    synchronized void close() {
        listening.forEach(Registration::close);
        listening.clear();
    }
}
