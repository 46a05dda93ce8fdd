package dev.hotgraft.gamemaker.mod;

import dev.hotgraft.api.gamemaker.Builtin;
import dev.hotgraft.api.gamemaker.GmlValue;
import dev.hotgraft.api.gamemaker.Instance;
import dev.hotgraft.gamemaker.find.Routine;
import dev.hotgraft.gamemaker.runner.RValue;
import dev.hotgraft.gamemaker.runner.Runner;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link Builtin}. */
record BoundBuiltin(
        Session session,
        Routine routine,
        @Nullable GmlValue self,
        @Nullable GmlValue other) implements Builtin {
    @Override
    public String name() {
        return routine.name();
    }

    @Override
    public int argumentCount() {
        return routine.arguments();
    }

    @Override
    public GmlValue call(@Nullable Object... arguments) {
        @Nullable Object[] lowered = session.lower(arguments);
        checkSelf(arguments.length);
        return session.runner.builtin(
                routine, session.addressOf(self), session.addressOf(other), session.reader, lowered);
    }

    @Override
    public Builtin as(GmlValue newSelf, GmlValue newOther) {
        return new BoundBuiltin(session, routine, Objects.requireNonNull(newSelf), Objects.requireNonNull(newOther));
    }

    @Override
    public double number(double... arguments) {
        Runner.checkLimit(arguments.length);
        long slots = begin(arguments.length);
        for (int i = 0; i < arguments.length; i++) {
            with(slots, i, arguments[i]);
        }
        return finish(slots, arguments.length);
    }

    @Override
    public double number() {
        return finish(begin(0), 0);
    }

    @Override
    public double number(double first) {
        return finish(with(begin(1), 0, first), 1);
    }

    @Override
    public double number(double first, double second) {
        return finish(with(with(begin(2), 0, first), 1, second), 2);
    }

    @Override
    public double number(double first, double second, double third) {
        return finish(with(begin(3), first, second, third), 3);
    }

    @Override
    public double number(double first, double second, double third, double fourth) {
        return finish(with(with(begin(4), first, second, third), 3, fourth), 4);
    }

    @Override
    public double number(double first, double second, double third, double fourth, double fifth) {
        return finish(with(with(with(begin(5), first, second, third), 3, fourth), 4, fifth), 5);
    }

    private void checkSelf(int count) {
        if ((routine.needsInstance() || (count == 0 && name().equals("instance_destroy")))
                && !(self instanceof Instance)) {
            throw new IllegalArgumentException(
                    name() + " acts on the instance that calls it. Name one with as(instance), or --as in the shell");
        }
    }

    private long begin(int count) {
        Runner.checkCount(routine, count);
        checkSelf(count);
        return session.runner.caller().take(1 + count);
    }

    private static long with(long slots, int index, double argument) {
        RValue.putReal(slots + (index + 1L) * RValue.BYTES, argument);
        return slots;
    }

    private static long with(long slots, double first, double second, double third) {
        return with(with(with(slots, 0, first), 1, second), 2, third);
    }

    private double finish(long slots, int count) {
        Runner runner = session.runner;
        try {
            long actor = self == null ? runner.nobody() : session.addressOf(self);
            runner.caller().builtin(routine, actor, self == null ? actor : session.addressOf(other), slots, count);
            return RValue.kind(slots) == RValue.REAL
                    ? Double.longBitsToDouble(RValue.payload(slots))
                    : otherNumber(slots);
        } finally {
            runner.caller().giveBack(slots);
        }
    }

    private double otherNumber(long slot) {
        return switch (RValue.kind(slot)) {
            case RValue.UNDEFINED -> Double.NaN;
            case RValue.INT32, RValue.HANDLE -> (int) RValue.payload(slot);
            case RValue.INT64 -> (double) RValue.payload(slot);
            case RValue.BOOL -> RValue.isTrue(RValue.payload(slot)) ? 1 : 0;
            default -> {
                session.runner.release(slot);
                throw new IllegalStateException(name() + " has returned something that is not a number. Use call()");
            }
        };
    }

    @Override
    public String toString() {
        return name();
    }
}
