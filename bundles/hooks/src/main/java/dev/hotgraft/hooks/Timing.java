package dev.hotgraft.hooks;

import dev.hotgraft.spi.call.CallStack;
import dev.hotgraft.spi.owner.Stopwatch;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import org.jspecify.annotations.Nullable;

/** Wraps the steps of a chain so that their time goes to a stopwatch. Only a mod that is being timed pays for this. */
final class Timing {

    private static final MethodHandle ENTER = find("enter", Stopwatch.class, Stopwatch.class);
    private static final MethodHandle LEAVE = find("leave", void.class, Stopwatch.class);

    private Timing() {}

    private static MethodHandle find(String name, Class<?> result, Class<?> parameter) {
        try {
            return MethodHandles.lookup().findStatic(Timing.class, name, MethodType.methodType(result, parameter));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Returns a step whose time goes to this stopwatch, or to none. */
    static MethodHandle charging(@Nullable Stopwatch stopwatch, MethodHandle step) {
        Class<?> result = step.type().returnType();
        MethodHandle cleanUp = result == void.class
                ? LEAVE
                : MethodHandles.foldArguments(
                        MethodHandles.dropArguments(MethodHandles.identity(result), 1, Stopwatch.class), 1, LEAVE);
        MethodHandle withOuter = MethodHandles.tryFinally(
                MethodHandles.dropArguments(step, 0, Stopwatch.class),
                MethodHandles.dropArguments(cleanUp, 0, Throwable.class));
        return MethodHandles.foldArguments(withOuter, ENTER.bindTo(stopwatch));
    }

    static @Nullable Stopwatch enter(@Nullable Stopwatch stopwatch) {
        return CallStack.current().charge(stopwatch);
    }

    static void leave(@Nullable Stopwatch outer) {
        CallStack.current().charge(outer);
    }
}
