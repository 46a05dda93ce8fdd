package dev.hotgraft.gamemaker.runner;

import dev.hotgraft.api.gamemaker.Builtin;
import dev.hotgraft.api.gamemaker.GmlValue;
import dev.hotgraft.gamemaker.find.Registry;
import dev.hotgraft.gamemaker.find.Routine;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** Calls with Java's values. A reader gets the result's slot, which is released after it. */
public final class Runner {
    public static final int MOST_ARGUMENTS = 256;

    /** Drops the reference that a slot has to a string or an array. */
    interface Releaser {
        /** Better than to free what may not be ours to free. */
        Releaser LEAK = _ -> {};

        void release(long slot);
    }

    private final Registry registry;
    private final Caller caller;
    private final Strings strings = new Strings();
    private final Queue<Runnable> deferred = new ConcurrentLinkedQueue<>();
    private Releaser releaser = Releaser.LEAK;
    private long nobody;

    /** The calling thread becomes the only one that may use it. */
    public Runner(Registry registry, LongFunction<String> describe) {
        this.registry = registry;
        this.caller = new Caller(new Errors(this, describe));
    }

    public Registry registry() {
        caller.checkThread();
        return registry;
    }

    public Caller caller() {
        return caller;
    }

    public Strings strings() {
        return strings;
    }

    void releaseWith(Releaser proved) {
        releaser = proved;
    }

    /** The self of a call that runs as no instance. */
    public long nobody() {
        return nobody;
    }

    void setNobody(long self) {
        nobody = self;
    }

    /** Runs the work now if this is the game thread, and otherwise in the next frame. May be called on any thread. */
    public void onGameThread(Runnable work) {
        if (caller.isOnGameThread()) {
            work.run();
        } else {
            inNextFrame(work);
        }
    }

    public void inNextFrame(Runnable work) {
        deferred.add(work);
    }

    public void runDeferred() {
        while (deferred.poll() instanceof Runnable work) {
            work.run();
        }
    }

    /** Calls a builtin whose result is plain data. */
    public GmlValue plain(String builtin, @Nullable Object... arguments) {
        return call(builtin, RValue::read, arguments);
    }

    /** Tests the result for one number. It makes no object, and is quick even before it is compiled. */
    public boolean test(Routine routine, double argument, LongPredicate reader) {
        checkCount(routine, 1);
        long slots = caller.take(2);
        try {
            RValue.putReal(slots + RValue.BYTES, argument);
            caller.builtin(routine, nobody, nobody, slots, 1);
            return reader.test(slots);
        } finally {
            takeBack(slots, 0);
        }
    }

    public <T> T call(String builtin, LongFunction<T> reader, @Nullable Object... arguments) {
        return builtin(registry().get(builtin), nobody, nobody, reader, arguments);
    }

    public <T> T builtin(
            Routine routine, long self, long other, LongFunction<T> reader, @Nullable Object... arguments) {
        checkCount(routine, arguments.length);
        long slots = lend(arguments);
        try {
            caller.builtin(routine, self, other, slots, arguments.length);
            return reader.apply(slots);
        } finally {
            takeBack(slots, arguments.length);
        }
    }

    public <T> T script(
            String name, long function, long self, long other, LongFunction<T> reader, @Nullable Object... arguments) {
        long slots = lend(arguments);
        try {
            caller.script(name, function, self, other, slots, arguments.length);
            return reader.apply(slots);
        } finally {
            takeBack(slots, arguments.length);
        }
    }

    public static void checkCount(Routine routine, int given) {
        if (given != routine.arguments() && routine.arguments() != Builtin.ANY) {
            throw new IllegalArgumentException(routine.name() + " takes " + routine.arguments()
                    + (routine.arguments() == 1 ? " argument" : " arguments") + ", and was given " + given);
        }
    }

    public static void checkLimit(int arguments) {
        if (arguments > MOST_ARGUMENTS) {
            throw new IllegalArgumentException(
                    "A call may have " + MOST_ARGUMENTS + " arguments, and not " + arguments + ". Pass an array");
        }
    }

    /** Returns an undefined slot for a result, which the arguments and room for pointers to them follow. */
    public long lend(@Nullable Object... arguments) {
        checkLimit(arguments.length);
        long slots = caller.take(1 + arguments.length + Math.ceilDiv(arguments.length, 2));
        RValue.clear(slots);
        int written = 0;
        try {
            for (; written < arguments.length; written++) {
                RValue.write(slots + (written + 1L) * RValue.BYTES, arguments[written], strings);
            }
            return slots;
        } catch (RuntimeException | Error e) {
            takeBack(slots, written);
            throw e;
        }
    }

    /** A script may have put another string in an argument's slot, which is then the caller's. Arrays were only lent. */
    public void takeBack(long slots, int arguments) {
        try {
            release(slots);
            for (long slot = slots + RValue.BYTES;
                    slot <= slots + (long) arguments * RValue.BYTES;
                    slot += RValue.BYTES) {
                if (RValue.kind(slot) == RValue.STRING) {
                    release(slot);
                }
            }
        } finally {
            caller.giveBack(slots);
        }
    }

    /** Drops a slot's reference, if it has one, and then leaves it undefined. */
    public void release(long slot) {
        int kind = RValue.kind(slot);
        long payload = kind == RValue.STRING || kind == RValue.ARRAY ? RValue.payload(slot) : 0;
        if (payload == 0) {
            return;
        }
        if (kind == RValue.STRING && Strings.countOf(payload) > 1) {
            Strings.addToCount(payload, -1);
        } else {
            releaser.release(slot);
        }
        RValue.clear(slot);
    }

    /** Writes plain data to a slot that the game will release. */
    public void give(long slot, @Nullable Object value) {
        RValue.write(slot, value, strings);
    }

    /** A reader that hands the result to a slot that the game will release. */
    static LongFunction<Boolean> movingTo(long destination) {
        return slot -> {
            RValue.move(slot, destination);
            return true;
        };
    }

    /** A reader for an array of strings. Anything else is an empty one. */
    public List<String> texts(long slot) {
        RValue.Bits array = RValue.Bits.at(slot);
        int length = array.kind() == RValue.ARRAY ? plain("array_length", array).asInt() : 0;
        List<String> texts = new ArrayList<>(length);
        for (int i = 0; i < length; i++) {
            texts.add(plain("array_get", array, i).toString());
        }
        return texts;
    }
}
