package training;

import dev.hotgraft.api.Handover;
import dev.hotgraft.api.Log;
import dev.hotgraft.api.Mod;
import dev.hotgraft.api.frame.Frame;
import dev.hotgraft.api.frame.FrameListener;
import dev.hotgraft.api.hook.Hooks;
import dev.hotgraft.api.memory.Offset;
import dev.hotgraft.api.memory.Pointer;
import dev.hotgraft.api.settings.Range;
import dev.hotgraft.api.settings.Settings;
import dev.hotgraft.api.symbol.GameFunction;
import dev.hotgraft.api.symbol.Symbols;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Does what mods usually do, so that the start-up cache holds the classes for it. Not shipped. */
@Mod(name = "Training", version = "1.0.0")
@Component(immediate = true)
public final class Training implements FrameListener {

    public record Config(@Range(min = 0, max = 100) int number, String text, boolean finished) {}

    /** A view of {@code environ}. */
    public interface Environment {
        @Offset(0)
        @Pointer
        long entries();
    }

    /** The signature of {@code srand48}. */
    public interface Seed {
        void call(long seed);
    }

    @Activate
    public Training(
            @Reference Symbols symbols,
            @Reference Hooks hooks,
            @Reference Settings settings,
            @Reference Handover handover,
            @Reference Log log) {
        Config initial = new Config(1, "", false);
        handover.resume(initial, () -> initial);
        // The JVM writes its cache when it exits, which in a game it never does.
        settings.bind(initial).onChange(config -> System.exit(0));
        boolean windows = System.getProperty("os.name").startsWith("Windows");
        Symbols system = symbols.in(windows ? "msvcrt.dll" : "libc.so");
        GameFunction<Seed> seed = system.function(windows ? "srand" : "srand48", Seed.class);
        hooks.around(seed, next -> value -> next.call(value + 1));
        seed.invoker()
                .call(system.data(windows ? "_environ" : "environ", Environment.class)
                        .entries());
        hooks.before(seed, call -> call.argument(0).asLong());
        hooks.count(seed);
        hooks.count(system.functions(windows ? "_swa?" : "lcong4?").getFirst());
        system.matching("48 8B 05 [?? ?? ?? ??] 64 C7 00").all();
        log.info("Trained");
    }

    @Override
    public void onFrame(Frame frame) {}
}
