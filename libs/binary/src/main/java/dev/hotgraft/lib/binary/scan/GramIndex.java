package dev.hotgraft.lib.binary.scan;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Says, from one four-byte word in every {@code stride} bytes, which patterns may match around it.
 *
 * <p>Wherever a pattern lies, a probed word falls at one of {@code stride} places within it. So for each of those the
 * index holds one word of the pattern: the rarest in a sample of the code, with at most one byte left open.
 */
final class GramIndex {
    private static final int WIDEST_STRIDE = 8;
    private static final int MOST_OPEN_BITS = 8;
    private static final int SAMPLE_CHUNKS = 4;
    private static final int SAMPLE_BITS = 16;
    private static final int MIX = 0x9e3779b1;
    private static final int NONE = Integer.MIN_VALUE;

    /** One pattern's word, and where it is in the pattern. */
    record Gram(int word, int pattern, int place, @Nullable Gram next) {}

    final int stride;
    private final int shift;
    private final byte[] filter;
    private final @Nullable Gram[] grams;

    /** Whether a pattern has four bytes in a row that say enough. */
    static boolean canHold(BytePattern pattern) {
        return fits(pattern, 1);
    }

    private static boolean fits(BytePattern pattern, int stride) {
        int residues = 0;
        for (int place = -1; place < pattern.length(); place++) {
            if (Integer.bitCount(~pattern.maskAt(place)) <= MOST_OPEN_BITS) {
                residues |= 1 << (place & stride - 1);
            }
        }
        return Integer.bitCount(residues) == stride;
    }

    /** Leaves out the patterns that it {@linkplain #canHold cannot hold}. */
    GramIndex(List<BytePattern> patterns, List<Chunk> chunks) {
        int[] held = IntStream.range(0, patterns.size())
                .filter(i -> canHold(patterns.get(i)))
                .toArray();
        int widest = WIDEST_STRIDE;
        for (int pattern : held) {
            while (!fits(patterns.get(pattern), widest)) {
                widest /= 2;
            }
        }
        stride = widest;
        List<Gram> chosen = choose(patterns, held, sample(chunks));
        int bits = Math.clamp(Integer.SIZE - Integer.numberOfLeadingZeros(chosen.size()) + 6, 15, 19);
        shift = Integer.SIZE - bits;
        filter = new byte[1 << bits];
        grams = new Gram[Integer.highestOneBit(chosen.size() + 1) * 4];
        for (Gram gram : chosen) {
            int bucket = bucketOf(gram.word());
            filter[gram.word() * MIX >>> shift] = 1;
            grams[bucket] = new Gram(gram.word(), gram.pattern(), gram.place(), grams[bucket]);
        }
    }

    private static int[] sample(List<Chunk> chunks) {
        int[] counts = new int[1 << SAMPLE_BITS];
        int[] words = new int[Chunk.WORDS];
        for (int i = 0; i < Math.min(SAMPLE_CHUNKS, chunks.size()); i++) {
            for (int at = chunks.get((2 * i + 1) * chunks.size() / (2 * SAMPLE_CHUNKS))
                            .copy(0, words);
                    --at >= 0; ) {
                counts[words[at] * MIX >>> Integer.SIZE - SAMPLE_BITS]++;
            }
        }
        return counts;
    }

    private List<Gram> choose(List<BytePattern> patterns, int[] held, int[] counts) {
        List<Gram> chosen = new ArrayList<>();
        for (int number : held) {
            BytePattern pattern = patterns.get(number);
            for (int first = -1; first < stride - 1; first++) {
                int place = rarestPlace(pattern, first, counts);
                int open = ~pattern.maskAt(place);
                int word = pattern.valueAt(place);
                int bits = 0;
                do {
                    chosen.add(new Gram(word | bits, number, place, null));
                    bits = bits - open & open;
                } while (bits != 0);
            }
        }
        return chosen;
    }

    private int rarestPlace(BytePattern pattern, int first, int[] counts) {
        int best = NONE;
        long lowest = Long.MAX_VALUE;
        for (int place = first; place < pattern.length(); place += stride) {
            int open = Integer.bitCount(~pattern.maskAt(place));
            long cost = counts[pattern.valueAt(place) * MIX >>> Integer.SIZE - SAMPLE_BITS] + (1L << open);
            if (open <= MOST_OPEN_BITS && cost < lowest) {
                lowest = cost;
                best = place;
            }
        }
        return best;
    }

    /** Notes which of every {@code step} words may be in the index, and returns how many. */
    int probe(int[] words, int count, int step, int[] hits) {
        byte[] known = filter;
        int by = shift;
        int found = 0;
        for (int i = 0; i < count; i += step) {
            hits[found] = i;
            found += known[words[i] * MIX >>> by];
        }
        return found;
    }

    private int bucketOf(int word) {
        return word * MIX >>> Integer.numberOfLeadingZeros(grams.length - 1);
    }

    /** The first of a list that holds all the grams with this word, and perhaps others. */
    @Nullable
    Gram candidates(int word) {
        return grams[bucketOf(word)];
    }
}
