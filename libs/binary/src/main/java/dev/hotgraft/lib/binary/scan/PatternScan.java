package dev.hotgraft.lib.binary.scan;

import dev.hotgraft.lib.binary.Region;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;

/** Finds any number of patterns in one pass, shared between a few threads. */
public final class PatternScan {
    /** A pattern with more matches than this gets one over, and no more. */
    public static final int MOST_MATCHES = 100_000;

    private static final int MOST_THREADS = 4;
    private static final int CHUNKS_WORTH_A_THREAD = 256;

    // Until the loops are compiled, a second thread only slows the compiler, and contends for its counters.
    private static final AtomicInteger CHUNKS_UNTIL_COMPILED = new AtomicInteger(2000);

    private final BytePattern[] patterns;
    private final List<Chunk> chunks;
    private final List<GramTable> tables;
    private final List<List<Long>> matches = new ArrayList<>();
    private final AtomicInteger taken = new AtomicInteger();

    private PatternScan(List<BytePattern> patterns, List<Region> regions) {
        this.patterns = patterns.toArray(new BytePattern[0]);
        this.chunks = Chunk.of(regions);
        this.tables = GramChoice.tablesFor(patterns, chunks);
        for (int i = 0; i < patterns.size(); i++) {
            matches.add(new ArrayList<>());
        }
    }

    /** For each pattern, the offsets at which it begins, in order. */
    public static List<List<Long>> find(List<BytePattern> patterns, List<Region> regions) {
        PatternScan scan = new PatternScan(patterns, regions);
        int alone = Math.min(
                scan.chunks.size(), CHUNKS_UNTIL_COMPILED.getAndUpdate(left -> Math.max(0, left - scan.chunks.size())));
        scan.work(alone);
        scan.taken.set(alone);
        int threads = Math.min(
                Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors()),
                (scan.chunks.size() - alone) / CHUNKS_WORTH_A_THREAD);
        List<CompletableFuture<?>> helpers = new ArrayList<>();
        for (int i = 1; i < threads; i++) {
            helpers.add(CompletableFuture.runAsync(
                    () -> scan.work(scan.chunks.size()),
                    work -> Thread.ofPlatform().name("hotgraft scan").daemon().start(work)));
        }
        scan.work(scan.chunks.size());
        helpers.forEach(CompletableFuture::join);
        scan.matches.forEach(Collections::sort);
        return scan.matches;
    }

    private void work(int end) {
        int[] words = new int[Chunk.WORDS];
        int[] hits = new int[Chunk.WORDS];
        for (int next = taken.getAndIncrement(); next < end; next = taken.getAndIncrement()) {
            Chunk chunk = chunks.get(next);
            int count = chunk.copy(0, words);
            if (count * Integer.BYTES < chunk.end() - chunk.start()) {
                words[count++] = chunk.lastBytes();
            }
            for (GramTable table : tables) {
                confirm(chunk, table, words, hits, table.probe(words, count, hits));
            }
        }
    }

    private void confirm(Chunk chunk, GramTable table, int[] words, int[] hits, int count) {
        for (int i = nextLikely(table, words, hits, 0, count);
                i < count;
                i = nextLikely(table, words, hits, i + 1, count)) {
            for (GramTable.Gram gram = table.candidates(words[hits[i]]); gram != null; gram = gram.next()) {
                if (table.isOf(gram, words[hits[i]])) {
                    note(chunk.region(), gram.pattern(), chunk.start() + hits[i] * Integer.BYTES - gram.place());
                }
            }
        }
    }

    /** Kept apart from what is rare, so that it is compiled in a moment. */
    private int nextLikely(GramTable table, int[] words, int[] hits, int from, int count) {
        for (int i = from; i < count; i++) {
            int word = words[hits[i]];
            for (GramTable.Gram gram = table.candidates(word); gram != null; gram = gram.next()) {
                if (table.isOf(gram, word) && patterns[gram.pattern()].mayMatch(words, hits[i], gram.place())) {
                    return i;
                }
            }
        }
        return count;
    }

    private void note(Region region, int pattern, int start) {
        if (patterns[pattern].matches(region.bytes(), start)) {
            List<Long> found = matches.get(pattern);
            synchronized (found) {
                if (found.size() <= MOST_MATCHES) {
                    found.add(region.offset() + start);
                }
            }
        }
    }
}
