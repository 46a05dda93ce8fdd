package dev.hotgraft.hooks.chain;

import dev.hotgraft.api.hook.Registers;
import dev.hotgraft.spi.call.Call;
import dev.hotgraft.spi.call.NativeLayout;
import dev.hotgraft.spi.memory.GameAccess;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;

/** The link of a handler at an instruction. If that throws, the registers that it has set are put back. */
public final class Probe extends Link {
    private final Consumer<Registers> handler;
    private final Doorway doorway;
    private final GameAccess memory;
    private final LongUnaryOperator whereToRun;

    public Probe(Consumer<Registers> handler, Doorway doorway, GameAccess memory, LongUnaryOperator whereToRun) {
        this.whereToRun = whereToRun;
        this.handler = Objects.requireNonNull(handler, "The handler is null");
        this.doorway = doorway;
        this.memory = memory;
    }

    @Override
    public long run(Call call) {
        long serial = call.serial();
        Supplier<Call> whileServing = () -> {
            if (!call.isStill(serial)) {
                throw new IllegalStateException("Registers may be used only in the handler that receives them");
            }
            return call;
        };
        try {
            long target = call.word(NativeLayout.CALL_TARGET);
            doorway.enter(handler, new FrameRegisters(whileServing, memory, true));
            if (call.word(NativeLayout.CALL_TARGET) != target) {
                call.change(NativeLayout.CALL_TARGET, whereToRun.applyAsLong(call.word(NativeLayout.CALL_TARGET)));
            }
        } catch (Throwable thrown) {
            call.undoTo(0);
            fault(thrown);
        }
        call.changes = 0;
        return downstream.run(call);
    }
}
