package dev.hotgraft.platform;

import dev.hotgraft.spi.call.CheckedMemory;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.host.Shim;
import dev.hotgraft.spi.platform.CodeMemory;
import dev.hotgraft.spi.platform.Stretch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongPredicate;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Changes the game's memory with its pages open for a moment, and remembers what was there. */
@Component(immediate = true, service = CodeMemory.class)
public final class ProcessMemory implements CodeMemory {
    private static final byte[] JUST_A_TRAP = {TRAP};

    private final Shim shim;
    private final OperatingSystem system = OperatingSystem.current();
    private final CodeBlocks blocks = new CodeBlocks(system);
    private final NavigableMap<Long, Edit> applied = new TreeMap<>();
    private final Map<Long, Long> traps = new HashMap<>();
    private final Map<Long, Long> standIns = new ConcurrentHashMap<>();

    @Activate
    public ProcessMemory(@Reference Host host) {
        shim = host.shim();
    }

    @Override
    public synchronized byte[] read(long address, int limit) {
        byte[] bytes = new byte[limit];
        while (!CheckedMemory.tryRead(address, bytes)) {
            long lastPage = address + bytes.length - 1 & -Mapping.PAGE_BYTES;
            bytes = new byte[(int) Math.max(0, lastPage - address)];
        }
        for (var entry = applied.lowerEntry(address + bytes.length);
                entry != null;
                entry = applied.lowerEntry(entry.getKey())) {
            Edit edit = entry.getValue();
            long start = Math.max(address, edit.address());
            long end = Math.min(address + bytes.length, edit.address() + edit.old().length);
            if (end <= start) {
                break;
            }
            System.arraycopy(
                    edit.old(), (int) (start - edit.address()), bytes, (int) (start - address), (int) (end - start));
        }
        return bytes;
    }

    @Override
    public LongPredicate executable() {
        NavigableMap<Long, Long> code = new TreeMap<>();
        system.mappings(0, Long.MAX_VALUE).stream()
                .filter(Mapping::isCode)
                .forEach(mapping -> code.put(mapping.start(), mapping.end()));
        return address ->
                code.floorEntry(address) instanceof Map.Entry<Long, Long> mapping && address < mapping.getValue();
    }

    @Override
    public synchronized OptionalLong allocateNear(long near, int size) {
        return blocks.allocateNear(near, size);
    }

    @Override
    public synchronized void stage(long address, byte[] code, List<Stretch> stretches) {
        blocks.stage(address, code, stretches);
    }

    @Override
    public synchronized void publish() {
        blocks.publish();
    }

    @Override
    public synchronized void trap(long address, long target) {
        announceTraps(List.of(new Edit(address, JUST_A_TRAP, JUST_A_TRAP, target)));
    }

    private void announceTraps(List<Edit> edits) {
        long[] pairs = new long[2 * edits.size()];
        int used = 0;
        for (Edit edit : edits) {
            Long known = traps.put(edit.address(), edit.meanwhile());
            if (known == null || known != edit.meanwhile()) {
                pairs[used++] = edit.address();
                pairs[used++] = edit.meanwhile();
            }
        }
        if (used > 0) {
            shim.redirectTraps(Arrays.copyOf(pairs, used));
        }
    }

    @Override
    public synchronized void apply(List<Edit> edits) {
        blocks.publish();
        for (Edit edit : edits) {
            if (!holds(edit.address(), edit.old())) {
                throw new IllegalStateException(
                        "something else has changed the bytes at 0x" + Long.toHexString(edit.address()));
            }
        }
        write(edits);
        for (Edit edit : edits) {
            applied.put(edit.address(), edit);
        }
    }

    @Override
    public synchronized List<Edit> revert(List<Edit> edits) {
        List<Edit> stay = new ArrayList<>();
        List<Edit> reversed = new ArrayList<>();
        for (Edit edit : edits) {
            // A thread cannot be inside a jump, so one that lies in a single word can simply go.
            boolean simple =
                    edit.meanwhile() != edit.address() && edit.address() % Long.BYTES + edit.old().length <= Long.BYTES;
            if (holds(edit.address(), edit.replacement())) {
                reversed.add(new Edit(
                        edit.address(),
                        /* old= */ edit.replacement(),
                        /* replacement= */ edit.old(),
                        simple ? UNATTENDED : edit.meanwhile()));
            } else {
                stay.add(edit);
            }
        }
        write(reversed);
        edits.forEach(this::forget);
        return stay;
    }

    @Override
    public synchronized void forget(Edit edit) {
        applied.remove(edit.address());
    }

    private static boolean holds(long address, byte[] expected) {
        byte[] actual = new byte[expected.length];
        return CheckedMemory.tryRead(address, actual) && Arrays.equals(actual, expected);
    }

    /** Closes each place with a trap, lets the threads that are past it get clear, and opens it again last of all. */
    private void write(List<Edit> edits) {
        if (edits.isEmpty()) {
            return;
        }
        List<Edit> attended = new ArrayList<>(edits);
        attended.removeIf(edit -> edit.meanwhile() == UNATTENDED);
        try (OpenPages pages = new OpenPages(system, edits)) {
            pages.open();
            announceTraps(attended);
            for (Edit edit : attended) {
                pages.write(edit.address(), JUST_A_TRAP, 0, 1);
            }
            boolean clear = false;
            try {
                clear = attended.isEmpty() || system.awaitThreadsClearOf(attended);
            } finally {
                for (Edit edit : clear ? edits : attended) {
                    finish(pages, edit.address(), clear ? edit.replacement() : edit.old());
                }
            }
            if (!clear) {
                throw new IllegalStateException("a thread of the game is stuck, so its code cannot be changed safely");
            }
        }
    }

    /** The word with the first byte is written last. */
    private static void finish(OpenPages pages, long address, byte[] bytes) {
        int inFirstWord = (int) Math.min(bytes.length, Long.BYTES - address % Long.BYTES);
        pages.write(address, bytes, inFirstWord, bytes.length);
        pages.write(address, bytes, 0, inFirstWord);
    }

    @Override
    public void standsFor(long ours, long theirs) {
        standIns.put(ours, behind(theirs));
    }

    @Override
    public long behind(long pointer) {
        return standIns.getOrDefault(pointer, pointer);
    }
}
