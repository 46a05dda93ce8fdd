package dev.hotgraft.gamemaker.runner;

import dev.hotgraft.gamemaker.find.Routine;
import dev.hotgraft.lib.crossing.Guard;
import dev.hotgraft.spi.call.Call;
import dev.hotgraft.spi.call.CallStack;
import dev.hotgraft.spi.call.NativeLayout;
import dev.hotgraft.spi.call.RawMemory;
import java.lang.foreign.Arena;

/** Makes guarded calls in the runner's conventions, with a stack of slots for their values. */
public final class Caller {
    private static final int STACK_BYTES = 256 << 10;
    private static final int PADDING_BYTES = 12 * RValue.BYTES;
    private static final int SAVED_BYTES = SavedState.MOST * Long.BYTES;
    // Microsoft's convention has room for four registers before the fifth argument.
    private static final int STACK_WORDS = 5;
    private static final int FIFTH = NativeLayout.CALL_STACK + 4 * Long.BYTES;

    private final Thread thread = Thread.currentThread();
    private final CallStack calls = CallStack.current();
    private final SavedState saved = new SavedState();
    private final Errors errors;
    private final Arena memory = Arena.ofAuto();
    // Nested calls can share it, since it is idle while one runs.
    private final long frame = memory.allocate(FIFTH + Long.BYTES, Long.BYTES).address();
    private final long bottom =
            memory.allocate(STACK_BYTES + PADDING_BYTES, RValue.BYTES).address();
    private long top = bottom;

    Caller(Errors errors) {
        this.errors = errors;
        RawMemory.putLong(frame + NativeLayout.CALL_STACK_WORDS, STACK_WORDS);
    }

    /** May be called on any thread. */
    public boolean isOnGameThread() {
        return thread == Thread.currentThread();
    }

    public void checkThread() {
        if (!isOnGameThread()) {
            throw new WrongThreadException(
                    "GML was used on the thread \"" + Thread.currentThread().getName()
                            + "\". Use it in a frame listener or a hook handler, or through GameThread.execute");
        }
    }

    SavedState saved() {
        return saved;
    }

    /** Takes slots with anything in them. Give them back with {@link #giveBack}, the latest first. */
    public long take(int slots) {
        checkThread();
        long first = top + SAVED_BYTES;
        long end = first + (long) slots * RValue.BYTES;
        if (end - bottom > STACK_BYTES) {
            throw new IllegalStateException("The calls into the game are nested too deeply");
        }
        top = end;
        return first;
    }

    public void giveBack(long slots) {
        top = slots - SAVED_BYTES;
    }

    /** The first slot takes the result, and the arguments follow it. */
    public void builtin(Routine routine, long self, long other, long slots, int count) {
        RValue.clear(slots);
        if (routine.arguments() < 0) {
            pad(slots + (count + 1L) * RValue.BYTES);
        }
        call(routine.name(), routine.address(), slots, slots, self, other, count, slots + RValue.BYTES);
    }

    /** One that takes any number may count on the compiler for its minimum, and would read what earlier calls left. */
    private void pad(long from) {
        for (long slot = from; slot < from + PADDING_BYTES; slot += RValue.BYTES) {
            RValue.clear(slot);
        }
        top = Math.max(top, from + PADDING_BYTES);
    }

    /** The same for a script, which needs {@link #pointersTo} the arguments. */
    void script(String name, long function, long self, long other, long slots, int count) {
        RValue.clear(slots);
        call(name, function, slots, self, other, slots, count, pointersTo(slots + RValue.BYTES, count));
        saved.checkAgainst(slots - SAVED_BYTES);
    }

    /** Lists the addresses of some slots, in half as many again that follow them. */
    public static long pointersTo(long arguments, int count) {
        long pointers = arguments + (long) count * RValue.BYTES;
        for (long i = 0; i < count; i++) {
            RawMemory.putLong(pointers + i * Long.BYTES, arguments + i * RValue.BYTES);
        }
        return pointers;
    }

    /** Calls an event, or a helper with up to two arguments. */
    public void plain(String name, long function, long first, long second) {
        long slots = take(0);
        try {
            call(name, function, slots, first, second, 0, 0, 0);
        } finally {
            giveBack(slots);
        }
    }

    private void call(String name, long function, long slots, long rcx, long rdx, long r8, long r9, long fifth) {
        long at = frame;
        RawMemory.putLong(at + NativeLayout.CALL_TARGET, function);
        RawMemory.putLong(at + NativeLayout.CALL_RCX, rcx);
        RawMemory.putLong(at + NativeLayout.CALL_RDX, rdx);
        RawMemory.putLong(at + NativeLayout.CALL_R8, r8);
        RawMemory.putLong(at + NativeLayout.CALL_R9, r9);
        RawMemory.putLong(at + FIFTH, fifth);
        saved.saveTo(slots - SAVED_BYTES);
        Call call = calls.push(Call.NO_SITE);
        call.inOwnCall = true;
        try {
            if (!Guard.call(at)) {
                saved.restoreFrom(slots - SAVED_BYTES);
                throw errors.take(at, name);
            }
        } finally {
            call.inOwnCall = false;
            call.pop();
        }
    }
}
