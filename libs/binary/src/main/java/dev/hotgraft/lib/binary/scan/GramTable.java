package dev.hotgraft.lib.binary.scan;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the patterns that have some bits of an aligned word in common with the code. */
final class GramTable {
    static final int MIX = 0x9e3779b1;

    /** Some of a pattern's bytes, and where in the pattern the word that holds them begins. */
    record Gram(int bits, int pattern, int place, @Nullable Gram next) {}

    private final int mask;
    private final int shift;
    private final byte[] filter;
    private final @Nullable Gram[] buckets;

    /** Looks at the bits of each word that are in the mask. */
    GramTable(int mask, List<Gram> grams) {
        int bits = Math.clamp(Integer.SIZE - Integer.numberOfLeadingZeros(grams.size()) + 6, 14, 18);
        this.mask = mask;
        this.shift = Integer.SIZE - bits;
        this.filter = new byte[1 << bits];
        this.buckets = new Gram[Integer.highestOneBit(grams.size()) * 4];
        for (Gram gram : grams) {
            int bucket = bucketOf(gram.bits());
            filter[(gram.bits() * MIX) >>> shift] = 1;
            buckets[bucket] = new Gram(gram.bits(), gram.pattern(), gram.place(), buckets[bucket]);
        }
    }

    private int bucketOf(int bits) {
        return (bits * MIX) >>> Integer.numberOfLeadingZeros(buckets.length - 1);
    }

    /** Notes which words may be in the table, and returns how many.  */
    int probe(int[] words, int count, int[] hits) {
        byte[] known = filter;
        int last = known.length - 1;
        int kept = mask;
        int by = shift;
        int found = 0;
        for (int i = 0; i < count; i++) {
            if (known[((words[i] & kept) * MIX) >>> by & last] != 0) {
                hits[found++] = i;
            }
        }
        return found;
    }

    /** The first of a list that holds all the grams of this word, and perhaps others. */
    @Nullable
    Gram candidates(int word) {
        return buckets[bucketOf(word & mask)];
    }

    boolean isOf(Gram gram, int word) {
        return gram.bits() == (word & mask);
    }
}
