package dev.hotgraft.hooks;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.hotgraft.api.memory.BadAddressException;
import dev.hotgraft.hooks.stub.SiteCode;
import dev.hotgraft.hooks.stub.Stubs;
import dev.hotgraft.spi.call.CheckedMemory;
import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.platform.CodeMemory;
import dev.hotgraft.spi.symbol.Place;
import java.lang.foreign.Arena;
import java.util.HashMap;
import java.util.Map;

/**
 * The vtables that single objects have been given. Each slot of one leads through the class's own table, so that later
 * hooks there are followed. None is ever freed, since a thread may have just read the object's pointer.
 */
final class ObjectTables {
    // The run-time type information, and before it the offsets of any virtual bases.
    private static final int MOST_PREFIX_WORDS = 32;

    private final CodeMemory memory;
    private final Map<Long, Copy> byObject = new HashMap<>();
    private final Map<Long, long[]> forwarders = new HashMap<>();

    ObjectTables(CodeMemory memory) {
        this.memory = memory;
    }

    Copy copyFor(Place.Method method, Stubs stubs) {
        long table = CheckedMemory.pointerAt(method.object());
        Copy known = byObject.get(method.object());
        // If it is in use and the object no longer points to it, that object has been destroyed.
        if (known != null
                && table == (known.diverted == 0 ? known.classTable : known.address)
                && method.slot() < known.forward.length) {
            return known;
        }
        long[] forward = forwarders.get(table);
        if (forward == null || forward.length < method.length()) {
            forward = stubs.forwarders(table, method.length());
            forwarders.put(table, forward);
        }
        Copy copy = new Copy(method.object(), table, forward);
        byObject.put(method.object(), copy);
        return copy;
    }

    final class Copy {
        private final long object;
        private final long classTable;
        private final long[] forward;
        private final long address;
        private int diverted;

        private Copy(long object, long classTable, long[] forward) {
            this.object = object;
            this.classTable = classTable;
            this.forward = forward;
            // The word after the last slot stays 0, for whoever counts them.
            int words = MOST_PREFIX_WORDS + forward.length + 3;
            this.address = Arena.global().allocate(JAVA_LONG, words).address() + MOST_PREFIX_WORDS * Long.BYTES;
            byte[] word = new byte[Long.BYTES];
            for (long back = Long.BYTES;
                    back <= MOST_PREFIX_WORDS * Long.BYTES && CheckedMemory.tryRead(classTable - back, word);
                    back += Long.BYTES) {
                CheckedMemory.write(address - back, word);
            }
            for (int slot = 0; slot < forward.length; slot++) {
                memory.standsFor(forward[slot], CheckedMemory.pointerAt(classTable + (long) slot * Long.BYTES));
                RawMemory.putLong(addressOf(slot), forward[slot]);
            }
        }

        long addressOf(int slot) {
            return address + (long) slot * Long.BYTES;
        }

        Diversion diversion(int slot, SiteCode code) {
            code.setOriginal(forward[slot]);
            memory.standsFor(code.entry(), forward[slot]);
            return new Diversion() {
                @Override
                public void switchOn(Batch batch) {
                    batch.then(() -> {
                        exchange(addressOf(slot), forward[slot], code.entry());
                        if (diverted++ == 0) {
                            exchange(object, classTable, address);
                        }
                    });
                }

                @Override
                public void switchOff(Batch batch) {
                    exchange(addressOf(slot), code.entry(), forward[slot]);
                    if (--diverted == 0) {
                        exchange(object, address, classTable);
                    }
                }

                @Override
                public void abandon() {}
            };
        }

        /** The object may be gone, or another tool may have put something of its own on top. Then nothing changes. */
        private static void exchange(long pointer, long expected, long replacement) {
            try {
                CheckedMemory.exchange(pointer, expected, replacement);
            } catch (BadAddressException _) {
                // Its memory has been given back.
            }
        }
    }
}
