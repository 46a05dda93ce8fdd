package dev.hotgraft.hooks.stub;

import dev.hotgraft.spi.call.Call;
import dev.hotgraft.spi.call.Scalar;
import java.util.List;

/** The calls in which each of some arguments has one of some values. */
public record Filter(List<Test> tests) {
    public static final Filter ALL = new Filter(List.of());

    /**
     * The values that one argument may have.
     *
     * @param offset where it is in a {@code struct call}
     */
    public record Test(int offset, Scalar type, List<Long> values) {
        boolean passes(Call call) {
            long word = call.word(offset);
            for (int i = 0; i < values.size(); i++) {
                if (((word ^ values.get(i)) & type.mask()) == 0) {
                    return true;
                }
            }
            return false;
        }
    }

    public boolean isEmpty() {
        return tests.isEmpty();
    }

    public boolean passes(Call call) {
        for (int i = 0; i < tests.size(); i++) {
            if (!tests.get(i).passes(call)) {
                return false;
            }
        }
        return true;
    }
}
