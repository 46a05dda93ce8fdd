package dev.hotgraft.platform;

import dev.hotgraft.spi.call.CallingConvention.Placement;
import dev.hotgraft.spi.call.CallingConvention.Spot;
import dev.hotgraft.spi.call.NativeLayout;
import dev.hotgraft.spi.call.NativeType;
import dev.hotgraft.spi.call.Scalar;
import dev.hotgraft.spi.call.Signature;
import dev.hotgraft.spi.call.Struct;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/** Each eight bytes of a small value go to a register of their kind. A value that does not fit goes on the stack. */
final class SystemVConvention {
    private static final int MOST_WORDS_IN_REGISTERS = 2;
    private static final int FLOATING_REGISTERS = 8;

    private final Deque<Integer> integers = new ArrayDeque<>(List.of(
            NativeLayout.CALL_RDI,
            NativeLayout.CALL_RSI,
            NativeLayout.CALL_RDX,
            NativeLayout.CALL_RCX,
            NativeLayout.CALL_R8,
            NativeLayout.CALL_R9));
    private final Deque<Integer> floats = new ArrayDeque<>();
    private int stackWords;

    private SystemVConvention() {
        for (int i = 0; i < FLOATING_REGISTERS; i++) {
            floats.add(NativeLayout.CALL_XMM + NativeLayout.XMM_BYTES * i);
        }
    }

    static Placement place(Signature signature) {
        SystemVConvention call = new SystemVConvention();
        List<Boolean> resultWords = floatingWords(signature.result());
        boolean inMemory = resultWords.size() > MOST_WORDS_IN_REGISTERS;
        int resultAddress = inMemory ? call.integers.remove() : -1;
        Spot result = inMemory
                ? new Spot(List.of(NativeLayout.CALL_OUT_RAX), true)
                : inRegisters(
                        resultWords,
                        new ArrayDeque<>(List.of(NativeLayout.CALL_OUT_RAX, NativeLayout.CALL_OUT_RDX)),
                        new ArrayDeque<>(List.of(NativeLayout.CALL_OUT_XMM0, NativeLayout.CALL_OUT_XMM1)));
        List<Spot> parameters = new ArrayList<>();
        for (NativeType parameter : signature.parameters()) {
            parameters.add(call.next(floatingWords(parameter)));
        }
        return new Placement(List.copyOf(parameters), result, resultAddress, call.stackWords);
    }

    /** For each word of a value, whether it holds nothing but floating-point numbers. */
    private static List<Boolean> floatingWords(NativeType type) {
        return switch (type) {
            case Scalar scalar -> List.of(scalar.isFloating());
            case Struct struct ->
                IntStream.range(0, struct.words())
                        .mapToObj(word -> struct.fields().stream()
                                .allMatch(field -> field.offset() / Long.BYTES != word
                                        || field.type().isFloating()))
                        .toList();
        };
    }

    private Spot next(List<Boolean> words) {
        int floating = Collections.frequency(words, true);
        if (words.size() <= MOST_WORDS_IN_REGISTERS
                && floating <= floats.size()
                && words.size() - floating <= integers.size()) {
            return inRegisters(words, integers, floats);
        }
        return new Spot(
                words.stream()
                        .map(_ -> NativeLayout.CALL_STACK + Long.BYTES * stackWords++)
                        .toList(),
                false);
    }

    private static Spot inRegisters(List<Boolean> words, Deque<Integer> integers, Deque<Integer> floats) {
        return new Spot(
                words.stream()
                        .map(floating -> (floating ? floats : integers).remove())
                        .toList(),
                false);
    }
}
