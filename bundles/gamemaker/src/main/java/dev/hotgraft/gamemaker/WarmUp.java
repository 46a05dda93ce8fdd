package dev.hotgraft.gamemaker;

import dev.hotgraft.gamemaker.find.Registry;
import dev.hotgraft.gamemaker.find.Routine;
import dev.hotgraft.gamemaker.runner.RValue;
import dev.hotgraft.gamemaker.runner.Runner;
import dev.hotgraft.spi.call.NativeFunction;
import dev.hotgraft.spi.call.RawMemory;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.wiring.BundleWiring;

/** Does on another thread what the JVM would otherwise do in the game's frames, at the first calls. */
final class WarmUp {
    // The JDK generates code for a method handle at its 127th call, and compiles a method at its 200th.
    private static final int CALLS = 500;

    private WarmUp() {}

    static void loadClasses() {
        Bundle own = FrameworkUtil.getBundle(WarmUp.class);
        String folder = WarmUp.class.getPackageName().replace('.', '/');
        int below = BundleWiring.LISTRESOURCES_LOCAL | BundleWiring.LISTRESOURCES_RECURSE;
        for (String file : own.adapt(BundleWiring.class).listResources(folder, "*.class", below)) {
            try {
                Class.forName(file.substring(0, file.lastIndexOf('.')).replace('/', '.'));
            } catch (ClassNotFoundException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    /** With a function of the C library that looks at no memory, in place of a builtin. */
    static void rehearseCalls(Registry registry) {
        Runner runner = new Runner(registry, Long::toHexString);
        Routine harmless = new Routine("abs", NativeFunction.ofC("abs").address(), 1);
        for (int call = 0; call < CALLS; call++) {
            runner.test(harmless, call, RValue.IS_POSITIVE);
            RawMemory.read(harmless.address(), new byte[Long.BYTES], Long.BYTES);
            runner.builtin(harmless, 0, 0, slot -> RValue.read(slot + RValue.BYTES), "text");
        }
    }
}
