package dev.hotgraft.spi.call;

import java.util.List;

/** Where the game's compiler puts arguments and results. */
public interface CallingConvention {

    /**
     * Places in a {@code struct call}, as {@link NativeLayout} offsets.
     *
     * @param stackWords how many words of the caller's stack belong to the call
     */
    record Placement(List<Integer> parameters, int result, int stackWords) {}

    Placement place(Signature signature);
}
