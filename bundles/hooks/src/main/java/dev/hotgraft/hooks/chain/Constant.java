package dev.hotgraft.hooks.chain;

import dev.hotgraft.hooks.stub.Rule;
import dev.hotgraft.spi.call.Call;
import dev.hotgraft.spi.call.Scalar;

/** The link that returns a constant. Java runs it only if a hook before it has brought the call there. */
public final class Constant extends Link {
    private final Scalar type;
    private final long bits;

    public Constant(Scalar type, long bits) {
        this.type = type;
        this.bits = bits;
    }

    @Override
    public long run(Call call) {
        return bits;
    }

    @Override
    Rule rule() {
        return terms().claim() == null ? new Rule.Return(terms().filter(), type, bits) : super.rule();
    }
}
