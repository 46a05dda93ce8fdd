package dev.hotgraft.benchmarks;

import com.github.icedland.iced.x86.ConstantOffsets;
import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.dec.Decoder;
import dev.hotgraft.lib.binary.Binary;
import dev.hotgraft.lib.binary.Region;
import dev.hotgraft.lib.binary.scan.BytePattern;
import dev.hotgraft.lib.binary.scan.PatternScan;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/** Makes signatures as authors do: 12 to 32 bytes of whole instructions, with every relative operand left open. */
final class Signatures {
    private static final int SHORTEST = 12;
    private static final int LONGEST = 32;
    private static final int LONGEST_INSTRUCTION = 15;

    private Signatures() {}

    /** Half of the candidates begin where a function does. */
    static List<String> uniqueIn(Binary binary, int count) {
        Region text = binary.code().stream()
                .max(Comparator.comparingInt(region -> region.bytes().limit()))
                .orElseThrow();
        Random random = new Random(1);
        Set<String> unique = new LinkedHashSet<>();
        while (unique.size() < count) {
            List<String> candidates = random.longs(
                            count, text.offset(), text.offset() + text.bytes().limit() - 2L * LONGEST)
                    .boxed()
                    .flatMap(offset -> binary.functionAround(offset).stream()
                            .map(function -> at(binary, function.start(), random.nextBoolean() ? 0 : offset, random)))
                    .toList();
            List<List<Long>> matches =
                    PatternScan.find(candidates.stream().map(BytePattern::parse).toList(), binary.code());
            IntStream.range(0, candidates.size())
                    .filter(i -> matches.get(i).size() == 1)
                    .forEach(i -> unique.add(candidates.get(i)));
        }
        return unique.stream().limit(count).toList();
    }

    private static String at(Binary binary, long function, long notBefore, Random random) {
        byte[] code = new byte[(int) Math.max(0, notBefore - function) + LONGEST + 2 * LONGEST_INSTRUCTION];
        binary.from(function).get(0, code);
        Decoder decoder = new Decoder(64, code, function);
        List<String> bytes = new ArrayList<>();
        for (int length = random.nextInt(SHORTEST, LONGEST); bytes.size() < length; ) {
            Instruction instruction = decoder.decode();
            ConstantOffsets operands = decoder.getConstantOffsets(instruction);
            for (int i = 0; i < instruction.getLength() && instruction.getIP() >= notBefore; i++) {
                boolean open = instruction.isIPRelativeMemoryOperand()
                        ? i >= operands.displacementOffset && i < operands.displacementOffset + Integer.BYTES
                        : instruction.getNearBranchTarget() != 0 && i >= operands.immediateOffset;
                bytes.add(open ? "??" : HexFormat.of().toHexDigits(code[(int) (instruction.getIP() - function) + i]));
            }
        }
        return String.join(" ", bytes);
    }
}
