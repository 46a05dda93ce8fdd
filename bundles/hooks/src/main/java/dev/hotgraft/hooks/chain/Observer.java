package dev.hotgraft.hooks.chain;

import dev.hotgraft.api.hook.Invocation;
import dev.hotgraft.lib.crossing.FrameCode;
import dev.hotgraft.spi.call.Call;
import dev.hotgraft.spi.memory.GameAccess;
import java.util.Objects;
import java.util.function.Consumer;

/** The link of a handler that runs before or after the rest of the chain. */
public final class Observer extends Link {
    private final Consumer<Invocation> handler;
    private final boolean isBefore;
    private final FrameCode frameCode;
    private final Doorway doorway;
    private final GameAccess memory;

    public Observer(
            Consumer<Invocation> handler, boolean isBefore, FrameCode frameCode, Doorway doorway, GameAccess memory) {
        this.handler = Objects.requireNonNull(handler, "The handler is null");
        this.isBefore = isBefore;
        this.frameCode = frameCode;
        this.doorway = doorway;
        this.memory = memory;
    }

    @Override
    public long run(Call call) {
        return isBefore ? before(call) : after(call);
    }

    private long before(Call call) {
        int changes = call.changes;
        FrameInvocation invocation = new FrameInvocation(call, frameCode, memory, true, 0);
        if (!observe(invocation) || invocation.isSkipped()) {
            call.undoTo(changes);
            return invocation.isSkipped() ? invocation.resultBits() : downstream.run(call);
        }
        if (call.changes == changes) {
            return downstream.run(call);
        }
        call.awaited = true;
        long result = downstream.run(call);
        call.undoTo(changes);
        return result;
    }

    private long after(Call call) {
        int changes = call.changes;
        call.awaited = true;
        long result = downstream.run(call);
        call.undoTo(changes);
        if (!terms().owner().isRunning() && terms().owner().faultIfAny().isPresent()) {
            return result;
        }
        FrameInvocation invocation = new FrameInvocation(call, frameCode, memory, false, result);
        boolean returned = observe(invocation);
        call.undoTo(changes);
        return returned ? invocation.resultBits() : result;
    }

    private boolean observe(FrameInvocation invocation) {
        try {
            doorway.enter(handler, invocation);
            invocation.finish();
            return true;
        } catch (Throwable thrown) {
            invocation.abandon();
            fault(thrown);
            return false;
        }
    }
}
