package dev.hotgraft.boot;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.call.ShimRoutines;
import dev.hotgraft.spi.host.Shim;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;

/** Java's side of {@code struct bridge} in {@code bridge.h}. */
final class Bridge implements Shim {

    private static final int EXPECTED_VERSION = 3;
    private static final int EXPECTED_SIZE = 168;

    private static final int SIZE = 0;
    private static final int VERSION = 4;
    private static final int LOG_START = 8;
    private static final int HOLD_DEADLINE = 16;
    private static final int THREAD_SLOT = 24;
    private static final int ATTACH_THREAD = 32;
    private static final int GUARDED_CALL = 40;
    private static final int REPLAY = 48;
    private static final int DISCARD_ESCAPE = 56;
    private static final int CHECKED_ROUTINES = 64;
    private static final int NOTIFY = 104;
    private static final int CLOSED = 112;
    private static final int SKIPPED_CALLS = 120;
    private static final int WIDE_STATE_BYTES = 128;
    private static final int TRAPS = 136;
    private static final int INTERPOSITIONS = 144;
    private static final int RUN_NAME = 152;
    private static final int UNPACKED = 160;

    // Every crossing has this one shape, because the JDK takes milliseconds to link each new one.
    private static final FunctionDescriptor CROSSING = FunctionDescriptor.ofVoid(JAVA_LONG);

    private final long table;

    Bridge(long table) {
        this.table = table;
    }

    /** Nothing else may be read or written unless this is true. */
    boolean matches() {
        return RawMemory.getInt(table + SIZE) == EXPECTED_SIZE && RawMemory.getInt(table + VERSION) == EXPECTED_VERSION;
    }

    ShimRoutines routines() {
        long[] routines = RawMemory.slice(table + CHECKED_ROUTINES, NOTIFY - CHECKED_ROUTINES)
                .toArray(JAVA_LONG);
        return new ShimRoutines(
                RawMemory.getLong(table + GUARDED_CALL),
                RawMemory.getLong(table + DISCARD_ESCAPE),
                routines[0],
                routines[1],
                routines[2],
                routines[3],
                routines[4]);
    }

    long logStartNanos() {
        return RawMemory.getLong(table + LOG_START);
    }

    long holdDeadlineNanos() {
        return RawMemory.getLong(table + HOLD_DEADLINE);
    }

    String runName() {
        return RawMemory.text(RawMemory.getLong(table + RUN_NAME));
    }

    boolean isUnpacked() {
        return RawMemory.getLong(table + UNPACKED) != 0;
    }

    @Override
    public List<Interposition> missingInterpositions() {
        List<Interposition> missing = new ArrayList<>();
        for (long at = RawMemory.getLong(table + INTERPOSITIONS);
                at != 0 && RawMemory.getLong(at) != 0;
                at += 3 * Long.BYTES) {
            long originalAt = RawMemory.getLong(at + 2 * Long.BYTES);
            if (RawMemory.getLong(originalAt) == 0) {
                missing.add(new Interposition(RawMemory.getLong(at), RawMemory.getLong(at + Long.BYTES), originalAt));
            }
        }
        return missing;
    }

    void publish(LongConsumer events) throws ReflectiveOperationException {
        MethodHandle accept =
                MethodHandles.publicLookup().findVirtual(LongConsumer.class, "accept", CROSSING.toMethodType());
        storeRelease(NOTIFY, upcall(accept.bindTo(events)));
    }

    private void storeRelease(long field, long value) {
        JAVA_LONG.varHandle().setRelease(RawMemory.slice(table, EXPECTED_SIZE), field, value);
    }

    @Override
    public synchronized void redirectTraps(long[] pairs) {
        // Never freed, since a signal handler may be reading it at any time.
        MemorySegment traps = Arena.global().allocate(JAVA_LONG, 2L + pairs.length);
        traps.setAtIndex(JAVA_LONG, 0, RawMemory.getLong(table + TRAPS));
        traps.setAtIndex(JAVA_LONG, 1, pairs.length / 2);
        MemorySegment.copy(pairs, 0, traps, JAVA_LONG, 2L * Long.BYTES, pairs.length);
        storeRelease(TRAPS, traps.address());
    }

    @Override
    public StubSupport stubSupport() {
        return new StubSupport(
                RawMemory.getLong(table + THREAD_SLOT),
                RawMemory.getLong(table + ATTACH_THREAD),
                RawMemory.getLong(table + REPLAY),
                table + CLOSED,
                table + SKIPPED_CALLS,
                (int) RawMemory.getLong(table + WIDE_STATE_BYTES));
    }

    @Override
    public long upcall(MethodHandle target) {
        return Linker.nativeLinker()
                .upcallStub(target, CROSSING, Arena.global())
                .address();
    }

    @Override
    public boolean throwIn(Thread thread, Throwable error) {
        return Boot.throwInThread(thread, error);
    }
}
