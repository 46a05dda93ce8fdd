package dev.hotgraft.lib.binary.scan;

import java.util.ArrayList;
import java.util.List;

/**
 * Decides by which bytes each pattern is to be found, so that only aligned words need be looked at.
 *
 * <p>A pattern can lie across those in four ways. For each, this takes the word or half of a word that is likely to be
 * the rarest, going by a sample of the code. Bits that the pattern leaves open there are filled in every way.
 */
final class GramChoice {
    private static final int[] MASKS = {-1, 0xffff, 0xffff0000};
    private static final int MOST_OPEN_BITS = 8;
    private static final int SAMPLES = 32;
    private static final int SAMPLE_WORDS = 512;
    private static final int HALF = 16;
    // What it costs to have another table to probe, in the units of the sample's counts.
    private static final int PENALTY_OF_A_HALF = 50;

    private final int[] wordCounts = new int[1 << HALF];
    private final int[] pairCounts = new int[1 << HALF];
    private final List<List<GramTable.Gram>> grams = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());

    private GramChoice() {}

    static List<GramTable> tablesFor(List<BytePattern> patterns, List<Chunk> chunks) {
        GramChoice choice = new GramChoice();
        int[] words = new int[SAMPLE_WORDS];
        for (int i = 0; i < SAMPLES && !chunks.isEmpty(); i++) {
            choice.sample(
                    words,
                    chunks.get((int) ((long) i * chunks.size() / SAMPLES)).copy(0, words));
        }
        for (int number = 0; number < patterns.size(); number++) {
            for (int first = 1 - Integer.BYTES; first <= 0; first++) {
                choice.choose(patterns.get(number), number, first);
            }
        }
        List<GramTable> tables = new ArrayList<>();
        for (int kind = 0; kind < MASKS.length; kind++) {
            if (!choice.grams.get(kind).isEmpty()) {
                tables.add(new GramTable(MASKS[kind], choice.grams.get(kind)));
            }
        }
        return tables;
    }

    private void sample(int[] words, int count) {
        for (int i = 0; i < count; i++) {
            wordCounts[(words[i] * GramTable.MIX) >>> HALF]++;
            pairCounts[(char) words[i]]++;
        }
    }

    private void choose(BytePattern pattern, int number, int first) {
        int bestKind = 0;
        int bestPlace = 0;
        long lowest = Long.MAX_VALUE;
        for (int place = first; place < pattern.length(); place += Integer.BYTES) {
            int open = ~pattern.maskAt(place);
            int value = pattern.valueAt(place);
            for (int kind = 0; kind < (open == 0 ? 1 : MASKS.length); kind++) {
                long cost = costOf(value, open, kind);
                if (cost < lowest) {
                    lowest = cost;
                    bestKind = kind;
                    bestPlace = place;
                }
            }
        }
        int open = ~pattern.maskAt(bestPlace) & MASKS[bestKind];
        int value = pattern.valueAt(bestPlace) & MASKS[bestKind];
        int filling = 0;
        do {
            grams.get(bestKind).add(new GramTable.Gram(value | filling, number, bestPlace, null));
            filling = filling - open & open;
        } while (filling != 0);
    }

    private long costOf(int value, int open, int kind) {
        int openBits = Integer.bitCount(open & MASKS[kind]);
        if (kind != 0) {
            int pair = kind == 1 ? (char) value : value >>> HALF;
            return PENALTY_OF_A_HALF + ((pairCounts[pair] + 1L) << (openBits * 2));
        }
        if (openBits == 0) {
            return wordCounts[(value * GramTable.MIX) >>> HALF];
        }
        // It is no more common than the half that is given in full.
        int pair = (char) open == 0 ? (char) value : value >>> HALF;
        return openBits > MOST_OPEN_BITS ? Long.MAX_VALUE : openBits + pairCounts[pair] / 2;
    }
}
