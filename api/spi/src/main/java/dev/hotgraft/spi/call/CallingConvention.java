package dev.hotgraft.spi.call;

import dev.hotgraft.api.symbol.Convention;
import java.util.List;

/** Where compilers put arguments and results. */
public interface CallingConvention {

    /**
     * Where one value is in a {@code struct call}, as {@link NativeLayout} offsets.
     *
     * @param words one for each eight bytes of the value
     * @param inMemory whether its one word is only the address of the value
     */
    record Spot(List<Integer> words, boolean inMemory) {
        public static Spot at(int word) {
            return new Spot(List.of(word), false);
        }

        public int first() {
            return words.getFirst();
        }
    }

    /**
     * Where a call has its values.
     *
     * @param resultAddress where the caller passes the address for a result that is in memory, or -1
     * @param stackWords how many words of the caller's stack belong to the call
     */
    record Placement(List<Spot> parameters, Spot result, int resultAddress, int stackWords) {}

    /** That of the platform's plain functions. */
    Convention.Abi usual();

    Placement place(Signature signature);
}
