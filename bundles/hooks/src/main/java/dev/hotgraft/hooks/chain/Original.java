package dev.hotgraft.hooks.chain;

import dev.hotgraft.api.GameException;
import dev.hotgraft.lib.crossing.Guard;
import dev.hotgraft.spi.call.Call;
import dev.hotgraft.spi.call.NativeLayout;
import java.util.function.LongFunction;

/** The last step of a chain. */
final class Original extends Step {
    static final Original NONE = new Original("", Long::toHexString);

    private final String name;
    private final LongFunction<String> describe;

    /** The most that any hook on the function has declared. A call in flight may need it, so it never shrinks. */
    int stackWords;

    Original(String name, LongFunction<String> describe) {
        this.name = name;
        this.describe = describe;
    }

    @Override
    public long run(Call call) {
        if (call.awaited) {
            call.setWord(NativeLayout.CALL_STACK_WORDS, stackWords);
            call.ranOriginal = true;
            call.inOriginal = true;
            if (!Guard.call(call.frame)) {
                throw escapeOf(call);
            }
            call.inOriginal = false;
        } else {
            call.setWord(NativeLayout.CALL_OUTCOME, NativeLayout.OUTCOME_DECLINED);
        }
        return call.word(call.resultAt);
    }

    private GameException escapeOf(Call call) {
        GameException escape = Guard.describeEscape(call.frame, name, describe);
        call.inOriginal = false;
        call.escape = escape;
        return escape;
    }
}
