package dev.hotgraft.win32;

import dev.hotgraft.spi.call.NativeFunction;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The functions of {@code user32.dll}, found when they are first called. Hooks do not see these calls. */
final class User32 {
    private static final Map<String, NativeFunction> FUNCTIONS = new ConcurrentHashMap<>();

    private User32() {}

    static NativeFunction function(String name) {
        return FUNCTIONS.computeIfAbsent(name, _ -> NativeFunction.of("user32.dll", name));
    }

    /** For a function whose result has 32 bits. */
    static int call(String name, long... arguments) {
        return (int) function(name).callWith(arguments);
    }
}
