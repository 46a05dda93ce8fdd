package dev.hotgraft.lib.crossing;

import dev.hotgraft.spi.call.CheckedMemory;
import dev.hotgraft.spi.call.NativeLayout;
import dev.hotgraft.spi.call.RawMemory;
import java.lang.foreign.Arena;

/** A C++ exception's type, and its message if it has one. */
record Thrown(String type, String text) {
    // Microsoft's convention has the caller make room for the registers.
    private static final int HOME_WORDS = 4;

    String describe(String function) {
        return "The game threw " + type + " in " + function + (text.isEmpty() ? "" : ": " + text);
    }

    /** Calls a virtual method such as {@code what}, in either convention. */
    static String textFromMethod(long object, int slot) {
        try (Arena arena = Arena.ofConfined()) {
            long frame = arena.allocate(NativeLayout.CALL_STACK + HOME_WORDS * Long.BYTES, Long.BYTES)
                    .address();
            RawMemory.putLong(
                    frame + NativeLayout.CALL_TARGET,
                    CheckedMemory.pointerAt(CheckedMemory.pointerAt(object) + (long) slot * Long.BYTES));
            RawMemory.putLong(frame + NativeLayout.CALL_STACK_WORDS, HOME_WORDS);
            RawMemory.putLong(frame + NativeLayout.CALL_RDI, object);
            RawMemory.putLong(frame + NativeLayout.CALL_RCX, object);
            if (Guard.call(frame)) {
                return CheckedMemory.text(RawMemory.getLong(frame + NativeLayout.CALL_OUT_RAX));
            }
            Guard.dropEscape(frame);
            return "";
        }
    }
}
