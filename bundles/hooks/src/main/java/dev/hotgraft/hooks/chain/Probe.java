package dev.hotgraft.hooks.chain;

import dev.hotgraft.api.hook.Registers;
import dev.hotgraft.spi.call.Call;
import dev.hotgraft.spi.memory.GameAccess;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The link of a handler at an instruction. If that throws, the registers that it has set are put back. */
public final class Probe extends Link {
    private final Consumer<Registers> handler;
    private final Doorway doorway;
    private final GameAccess memory;

    public Probe(Consumer<Registers> handler, Doorway doorway, GameAccess memory) {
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
            doorway.enter(handler, new FrameRegisters(whileServing, memory, true));
        } catch (Throwable thrown) {
            call.undoTo(0);
            fault(thrown);
        }
        call.changes = 0;
        return downstream.run(call);
    }
}
