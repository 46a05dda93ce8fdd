package dev.hotgraft.gamemaker.hook;

import dev.hotgraft.api.GameException;
import dev.hotgraft.api.Registration;
import dev.hotgraft.api.gamemaker.ScriptCall;
import dev.hotgraft.gamemaker.mod.Compiled;
import dev.hotgraft.gamemaker.runner.Runner;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One handler on one function. What the handler changes takes effect only once it has returned. */
final class Hook implements Registration {
    private final ModHooks options;
    private final Compiled target;
    private final Consumer<? super ScriptCall> handler;
    private final Runner runner;
    private volatile @Nullable Registration link;
    private volatile boolean over;

    Hook(ModHooks options, Compiled target, Consumer<? super ScriptCall> handler) {
        this.options = options;
        this.target = target;
        this.handler = handler;
        this.runner = options.shared().session().engine().runner();
    }

    void placedAs(Registration placed) {
        link = placed;
        if (over) {
            placed.close();
        }
    }

    @Override
    public void close() {
        over = true;
        if (link instanceof Registration placed) {
            placed.close();
        }
    }

    void expire(Runnable listener) {
        if (!over) {
            over = true;
            listener.run();
        }
    }

    private void serve(HookedCall call) {
        Nesting nesting = options.shared().nesting();
        if (over || !runner.caller().isOnGameThread() || !nesting.tryEnter()) {
            return;
        }
        try {
            if (options.filter().test(call)) {
                if (options.isOnce()) {
                    close();
                }
                handler.accept(call);
            }
        } finally {
            call.end();
            nesting.leave();
        }
    }

    private HookedCall callOf(long self, long other, long result, int count, long arguments) {
        return new HookedCall(options.shared(), target, self, other, result, count, arguments);
    }

    long beforeScript(ModHooks.ScriptCode next, long self, long other, long result, int count, long arguments) {
        HookedCall call = callOf(self, other, result, count, arguments);
        serve(call);
        if (call.isSkipped()) {
            call.writeResult();
            return result;
        }
        return call.hasNewArguments()
                ? call.passNewArgumentsTo(next)
                : next.call(self, other, result, count, arguments);
    }

    long afterScript(ModHooks.ScriptCode next, long self, long other, long result, int count, long arguments) {
        long returned;
        try {
            returned = next.call(self, other, result, count, arguments);
        } catch (GameException thrown) {
            serve(callOf(self, other, result, count, arguments).ended(HookedCall.Phase.THREW));
            throw thrown;
        }
        HookedCall call = callOf(self, other, result, count, arguments).ended(HookedCall.Phase.RETURNED);
        serve(call);
        if (!call.hasNewResult()) {
            return returned;
        }
        call.writeResult();
        return result;
    }

    void beforeEvent(ModHooks.EventCode next, long self, long other) {
        HookedCall call = callOf(self, other, 0, 0, 0);
        serve(call);
        if (!call.isSkipped()) {
            next.call(self, other);
        }
    }

    void afterEvent(ModHooks.EventCode next, long self, long other) {
        try {
            next.call(self, other);
        } catch (GameException thrown) {
            serve(callOf(self, other, 0, 0, 0).ended(HookedCall.Phase.THREW));
            throw thrown;
        }
        serve(callOf(self, other, 0, 0, 0).ended(HookedCall.Phase.RETURNED));
    }
}
