package dev.hotgraft.platform.windows;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.hotgraft.platform.UnwindTable;
import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.platform.Stretch;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The unwind data of one block. Its entries grow from the start of the room, and their records from its end. */
final class FunctionTable implements UnwindTable {
    private static final int ENTRY_BYTES = 12;

    private final long start;
    private final long room;
    private final long handle;
    private final MemorySegment scratch = Arena.ofAuto().allocate(JAVA_LONG);
    private final Map<ByteBuffer, Integer> recordsByContent = new HashMap<>();
    private final Map<Stretch.Caller, Integer> commonRecords = new HashMap<>();
    private long lowestRecord;
    private int count;

    FunctionTable(long start, long end, long room) {
        this.start = start;
        this.room = room;
        this.lowestRecord = room + BYTES;
        if ((int) Kernel32.ADD_FUNCTION_TABLE.call(scratch.address(), room, 0, BYTES / ENTRY_BYTES, start, end) != 0) {
            throw new IllegalStateException("The system does not take the unwind data of Hotgraft's code");
        }
        this.handle = scratch.get(JAVA_LONG, 0);
    }

    @Override
    public void add(long code, List<Stretch> stretches) {
        for (Stretch stretch : stretches) {
            int record = switch (stretch.caller()) {
                case Stretch.Moved moved -> store(recordOf(moved, stretch.end()));
                case Stretch.Depth depth ->
                    commonRecords.computeIfAbsent(depth, _ -> store(UnwindInfo.ofDepth(depth.bytes())));
                case Stretch.SavedCall call ->
                    commonRecords.computeIfAbsent(call, _ -> store(UnwindInfo.ofSavedCall()));
            };
            insert((int) (code - start) + stretch.start(), (int) (code - start) + stretch.end(), record);
        }
    }

    private byte[] recordOf(Stretch.Moved moved, int copyLength) {
        long entry = Kernel32.LOOKUP_FUNCTION_ENTRY.call(moved.address(), scratch.address(), 0);
        return entry == 0
                ? UnwindInfo.ofDepth(0)
                : UnwindInfo.ofMoved(moved, copyLength, scratch.get(JAVA_LONG, 0), entry);
    }

    private int store(byte[] record) {
        return recordsByContent.computeIfAbsent(ByteBuffer.wrap(record), _ -> {
            requireRoom(record.length);
            lowestRecord -= record.length;
            RawMemory.slice(lowestRecord, record.length).copyFrom(MemorySegment.ofArray(record));
            return (int) (lowestRecord - start);
        });
    }

    /** They must be in order. Code is filled in almost in the order in which its room was reserved, so few entries move. */
    private void insert(int begin, int end, int record) {
        requireRoom(ENTRY_BYTES);
        long entry = room + (long) count++ * ENTRY_BYTES;
        for (; entry > room && RawMemory.getInt(entry - ENTRY_BYTES) > begin; entry -= ENTRY_BYTES) {
            RawMemory.slice(entry, ENTRY_BYTES).copyFrom(RawMemory.slice(entry - ENTRY_BYTES, ENTRY_BYTES));
        }
        RawMemory.putInt(entry, begin);
        RawMemory.putInt(entry + 4, end);
        RawMemory.putInt(entry + 8, record);
    }

    private void requireRoom(int bytes) {
        if (room + (long) count * ENTRY_BYTES + bytes > lowestRecord) {
            throw new IllegalStateException("there is no room for its unwind data");
        }
    }

    @Override
    public void publish() {
        Kernel32.GROW_FUNCTION_TABLE.call(handle, count);
    }
}
