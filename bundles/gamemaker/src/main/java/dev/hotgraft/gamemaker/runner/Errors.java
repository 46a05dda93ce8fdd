package dev.hotgraft.gamemaker.runner;

import dev.hotgraft.api.GameException;
import dev.hotgraft.api.gamemaker.GmlException;
import dev.hotgraft.api.gamemaker.GmlValue;
import dev.hotgraft.lib.crossing.Guard;
import dev.hotgraft.spi.call.NativeLayout;
import java.lang.foreign.Arena;
import java.util.List;
import java.util.function.LongFunction;

/** Turns what has cut a call short into a Java exception. */
final class Errors {
    private static final String GML_EXCEPTION = ".?AVYYGMLException@@";

    private final Runner runner;
    private final LongFunction<String> describe;
    private boolean reading;

    Errors(Runner runner, LongFunction<String> describe) {
        this.runner = runner;
        this.describe = describe;
    }

    /** Ends the exception or the fault that the frame holds back. */
    RuntimeException take(long frame, String function) {
        try (Arena arena = Arena.ofConfined()) {
            long held = Guard.takeEscape(frame, arena);
            try {
                return Guard.thrownAs(held, GML_EXCEPTION)
                        .<RuntimeException>map(thrown -> fromGml(thrown, function))
                        .orElseGet(() -> fromOther(held, function));
            } finally {
                Guard.dropEscape(held);
            }
        }
    }

    private GameException fromOther(long held, String function) {
        GameException failure = Guard.describeEscape(held, function, describe);
        return Guard.outcomeOf(held) == NativeLayout.OUTCOME_FAULTED
                ? new GameException(
                        failure.getMessage() + ". The game may be damaged: save under a new name, and restart it")
                : failure;
    }

    private GmlException fromGml(Guard.HeldObject thrown, String function) {
        String unread = "The game threw an error in " + function + " that cannot be read";
        boolean outermost = !reading;
        reading = true;
        try {
            return outermost ? read(thrown.address(), function) : new GmlException(unread, unread, List.of());
        } catch (RuntimeException _) {
            return new GmlException(unread, unread, List.of());
        } finally {
            reading = !outermost;
            if (!thrown.hasDestructor()) {
                runner.release(thrown.address());
            }
        }
    }

    /** The runner's own errors are structs, but GML may throw any value. */
    private GmlException read(long slot, String function) {
        RValue.Bits value = RValue.Bits.at(slot);
        if (value.kind() == RValue.OBJECT
                && runner.plain("variable_struct_get", value, "message") instanceof GmlValue.Text(String message)) {
            return new GmlException(
                    message,
                    runner.plain("variable_struct_get", value, "longMessage") instanceof GmlValue.Text(String whole)
                            ? whole
                            : message,
                    runner.call("variable_struct_get", runner::texts, value, "stacktrace"));
        }
        String message =
                function + " threw: " + (RValue.isCollected(slot) ? runner.plain("string", value) : RValue.read(slot));
        return new GmlException(message, message, List.of());
    }
}
