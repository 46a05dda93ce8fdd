package dev.hotgraft.lib.binary.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotgraft.lib.binary.Binary;
import dev.hotgraft.lib.binary.Region;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Finds the code that refers to an offset. It goes by bytes without decoding, so a find may be a coincidence. */
public final class References {
    private static final int CALL = 0xe8;
    private static final int JUMP = 0xe9;
    private static final int LEA = 0x8d;

    private References() {}

    /** The offsets of the calls and jumps with 32-bit displacements whose targets are in a range. */
    public static List<Long> branchesInto(Binary file, long from, long to) {
        List<Long> branches = new ArrayList<>();
        for (long operand : operands(file, from, to, true)) {
            int opcode = byteAt(file, operand - 1);
            if (opcode == CALL || opcode == JUMP) {
                branches.add(operand - 1);
            } else if ((opcode & 0xf0) == 0x80 && byteAt(file, operand - 2) == 0x0f) {
                branches.add(operand - 2);
            }
        }
        return branches;
    }

    /** The starts of the functions that take the address of a string which holds this text, narrow or wide. */
    public static List<Long> functionsMentioning(Binary file, String text) {
        List<List<Long>> found = PatternScan.find(
                List.of(BytePattern.of(text.getBytes(UTF_8)), BytePattern.of(text.getBytes(StandardCharsets.UTF_16LE))),
                file.data());
        // For each string, its start and the last place at which it still holds the text: linkers share endings.
        NavigableMap<Long, Long> strings = new TreeMap<>();
        for (int width = 1; width <= 2; width++) {
            long start = 0;
            long previous = -1;
            for (long match : found.get(width - 1)) {
                long earliest = match;
                while (earliest > previous && byteAt(file, earliest - width) > 0) {
                    earliest -= width;
                }
                start = earliest > previous ? earliest : start;
                previous = match;
                strings.put(start, match);
            }
        }
        return strings.isEmpty() ? List.of() : functionsTakingAddresses(file, strings);
    }

    private static List<Long> functionsTakingAddresses(Binary file, NavigableMap<Long, Long> ranges) {
        long from = ranges.firstKey();
        long to = Collections.max(ranges.values()) + 1;
        Set<Long> functions = new TreeSet<>();
        // Only code at a fixed address has addresses in it.
        for (boolean relative : file.imageBase() == 0 ? List.of(true) : List.of(true, false)) {
            for (long operand : operands(file, from, to, relative)) {
                int word = file.from(operand).getInt(0);
                long target = relative ? operand + Integer.BYTES + word : word - file.imageBase();
                boolean takesAddress =
                        !relative || (byteAt(file, operand - 2) == LEA && (byteAt(file, operand - 1) & 0xc7) == 5);
                if (takesAddress
                        && target
                                <= Objects.requireNonNull(ranges.floorEntry(target))
                                        .getValue()) {
                    file.functionAround(operand).ifPresent(function -> functions.addAll(startsOfWhole(file, function)));
                }
            }
        }
        return List.copyOf(functions);
    }

    /** Error messages are often in a piece that the compiler has put apart from its function, which jumps there. */
    private static List<Long> startsOfWhole(Binary file, Binary.Extent piece) {
        if (!piece.isFragment()) {
            return List.of(piece.start());
        }
        return branchesInto(file, piece.start(), piece.end()).stream()
                .flatMap(branch -> file.functionAround(branch).stream())
                .filter(function -> !function.isFragment())
                .map(Binary.Extent::start)
                .toList();
    }

    /** The offsets of the words in the code that lead into a range, as displacements or as addresses. */
    private static List<Long> operands(Binary file, long from, long to, boolean relative) {
        List<Long> operands = new ArrayList<>();
        int[] words = new int[Chunk.WORDS];
        for (Chunk chunk : Chunk.of(file.code())) {
            for (int phase = 0; phase < Integer.BYTES; phase++) {
                long first = chunk.region().offset() + chunk.start() + phase;
                long bias = (relative ? first + Integer.BYTES : -file.imageBase()) - from;
                int count = chunk.copy(phase, words);
                for (int i = -1;
                        (i = next(words, i + 1, count, bias, relative ? Integer.BYTES : 0, to - from)) < count; ) {
                    operands.add(first + (long) i * Integer.BYTES);
                }
            }
        }
        Collections.sort(operands);
        return operands;
    }

    private static int next(int[] words, int from, int count, long bias, long step, long range) {
        for (int i = from; i < count; i++) {
            long distance = words[i] + bias + i * step;
            if (distance + Long.MIN_VALUE < range + Long.MIN_VALUE) {
                return i;
            }
        }
        return count;
    }

    private static int byteAt(Binary file, long offset) {
        return file.regionAt(offset) instanceof Region region
                ? Byte.toUnsignedInt(region.bytes().get((int) (offset - region.offset())))
                : -1;
    }
}
