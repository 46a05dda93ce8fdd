package dev.hotgraft.platform;

import dev.hotgraft.api.symbol.Convention;
import dev.hotgraft.spi.call.CallingConvention.Placement;
import dev.hotgraft.spi.call.CallingConvention.Spot;
import dev.hotgraft.spi.call.NativeLayout;
import dev.hotgraft.spi.call.NativeType;
import dev.hotgraft.spi.call.Scalar;
import dev.hotgraft.spi.call.Signature;
import java.util.ArrayList;
import java.util.List;

/** Every argument takes one position, and the first four are registers. An odd-sized struct is passed by its address. */
final class MicrosoftConvention {
    private static final List<Integer> INTEGERS =
            List.of(NativeLayout.CALL_RCX, NativeLayout.CALL_RDX, NativeLayout.CALL_R8, NativeLayout.CALL_R9);

    private MicrosoftConvention() {}

    static Placement place(Signature signature) {
        boolean method = signature.abi() == Convention.Abi.MICROSOFT_METHOD;
        boolean inMemory = method || !fitsRegister(signature.result());
        // A method's hidden pointer comes after `this`.
        int hidden = inMemory ? (method ? 1 : 0) : Integer.MAX_VALUE;
        List<Spot> parameters = new ArrayList<>();
        for (NativeType type : signature.parameters()) {
            int position = parameters.size() + (parameters.size() >= hidden ? 1 : 0);
            parameters.add(new Spot(List.of(wordAt(position, isFloating(type))), !fitsRegister(type)));
        }
        int result = isFloating(signature.result()) ? NativeLayout.CALL_OUT_XMM0 : NativeLayout.CALL_OUT_RAX;
        // The callee owns a word of the stack even for those that are in registers.
        int stackWords = Math.max(INTEGERS.size(), parameters.size() + (inMemory ? 1 : 0));
        return new Placement(
                List.copyOf(parameters),
                new Spot(List.of(result), inMemory),
                inMemory ? wordAt(hidden, false) : -1,
                stackWords);
    }

    private static int wordAt(int position, boolean floating) {
        if (position >= INTEGERS.size()) {
            return NativeLayout.CALL_STACK + Long.BYTES * position;
        }
        return floating ? NativeLayout.CALL_XMM + NativeLayout.XMM_BYTES * position : INTEGERS.get(position);
    }

    private static boolean fitsRegister(NativeType type) {
        return type.size() <= Long.BYTES && Integer.bitCount(type.size()) <= 1;
    }

    private static boolean isFloating(NativeType type) {
        return type instanceof Scalar scalar && scalar.isFloating();
    }
}
