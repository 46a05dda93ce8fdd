package dev.hotgraft.hooks;

import dev.hotgraft.hooks.stub.Filter;
import dev.hotgraft.lib.crossing.FrameCode;
import dev.hotgraft.spi.call.NativeType;
import dev.hotgraft.spi.call.Scalar;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a mod has asked of a hook, apart from its handler.
 *
 * @param conditions the values that arguments must have, by their index
 */
record Options(int priority, boolean once, @Nullable Timeout timeout, List<Condition> conditions) {
    static final Options DEFAULT = new Options(0, false, null, List.of());

    static final int MOST_VALUES = 256;

    record Timeout(Duration duration, Runnable listener) {}

    record Condition(int argument, List<Long> values) {}

    Options with(Condition condition) {
        return new Options(
                priority,
                once,
                timeout,
                Stream.concat(conditions.stream(), Stream.of(condition)).toList());
    }

    Filter filterFor(FrameCode frameCode) {
        return conditions.isEmpty()
                ? Filter.ALL
                : new Filter(conditions.stream()
                        .map(condition -> testOf(condition, frameCode))
                        .toList());
    }

    private static Filter.Test testOf(Condition condition, FrameCode frameCode) {
        List<NativeType> parameters = frameCode.signature().parameters();
        String argument =
                "Argument " + condition.argument() + " of " + frameCode.type().getSimpleName();
        if (condition.argument() < 0 || condition.argument() >= parameters.size()) {
            throw new IllegalArgumentException(
                    argument + " does not exist: it has " + parameters.size() + ", counted from 0");
        }
        if (!(parameters.get(condition.argument()) instanceof Scalar type) || type.isFloating()) {
            throw new IllegalArgumentException(
                    argument + " is not an integer, a boolean or a pointer. Test it in the handler");
        }
        for (long value : condition.values()) {
            // Whether it is signed is not known, so it may be given either way.
            if (type != Scalar.LONG && (value > type.mask() || value < ~(type.mask() >> 1))) {
                throw new IllegalArgumentException(argument + " is " + type + ", which is never " + value);
            }
        }
        return new Filter.Test(
                frameCode.placement().parameters().get(condition.argument()).first(), type, condition.values());
    }
}
