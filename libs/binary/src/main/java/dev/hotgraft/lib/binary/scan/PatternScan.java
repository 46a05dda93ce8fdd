package dev.hotgraft.lib.binary.scan;

import dev.hotgraft.lib.binary.Region;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Finds any number of patterns in one pass, shared between a few threads. */
public final class PatternScan {
    /** A pattern with more matches than this gets no more than a few over. */
    public static final int MOST_MATCHES = 100_000;

    private static final int MOST_THREADS = 4;
    private static final int CHUNKS_WORTH_A_THREAD = 64;

    private final List<BytePattern> patterns;
    private final List<Chunk> chunks;
    private final GramIndex index;
    private final int[] weak;
    private final List<List<Long>> matches = new ArrayList<>();
    private final AtomicInteger taken = new AtomicInteger();

    private PatternScan(List<BytePattern> patterns, List<Region> regions) {
        this.patterns = patterns;
        this.chunks = Chunk.of(regions);
        this.index = new GramIndex(patterns, chunks);
        this.weak = IntStream.range(0, patterns.size())
                .filter(number -> !GramIndex.canHold(patterns.get(number)))
                .toArray();
        patterns.forEach(_ -> matches.add(new ArrayList<>()));
    }

    /** For each pattern, the offsets at which it begins, in order. */
    public static List<List<Long>> find(List<BytePattern> patterns, List<Region> regions) {
        PatternScan scan = new PatternScan(patterns, regions);
        int threads = Math.min(
                Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors()),
                scan.chunks.size() / CHUNKS_WORTH_A_THREAD);
        List<CompletableFuture<?>> helpers = new ArrayList<>();
        for (int i = 1; i < threads; i++) {
            helpers.add(CompletableFuture.runAsync(
                    scan::work,
                    work -> Thread.ofPlatform().name("hotgraft scan").daemon().start(work)));
        }
        scan.work();
        helpers.forEach(CompletableFuture::join);
        scan.matches.forEach(Collections::sort);
        return scan.matches;
    }

    private void work() {
        int[] words = new int[Chunk.WORDS];
        int[] hits = new int[Chunk.WORDS + 1];
        for (int next = taken.getAndIncrement(); next < chunks.size(); next = taken.getAndIncrement()) {
            Chunk chunk = chunks.get(next);
            for (int phase = 0; phase < Integer.BYTES && weak.length < patterns.size(); phase += index.stride) {
                int found =
                        index.probe(words, chunk.copy(phase, words), Math.max(1, index.stride / Integer.BYTES), hits);
                for (int i = 0; i < found; i++) {
                    confirm(chunk.region(), words[hits[i]], chunk.start() + phase + hits[i] * Integer.BYTES);
                }
            }
            for (int pattern : weak) {
                for (int start = chunk.start(); start < chunk.end(); start++) {
                    note(chunk.region(), pattern, start);
                }
            }
            if (chunk.start() == 0) {
                tryEnds(chunk.region());
            }
        }
    }

    private void confirm(Region region, int word, int at) {
        for (GramIndex.Gram gram = index.candidates(word); gram != null; gram = gram.next()) {
            int start = at - gram.place();
            if (gram.word() == word && !isAtEnd(region, gram.pattern(), start)) {
                note(region, gram.pattern(), start);
            }
        }
    }

    /** A gram may reach a byte past its pattern, so a probe can miss a match that touches an end of the region. */
    private boolean isAtEnd(Region region, int pattern, int start) {
        return start == 0 || start == lastStart(region, pattern);
    }

    private int lastStart(Region region, int pattern) {
        return region.bytes().limit() - patterns.get(pattern).length();
    }

    private void tryEnds(Region region) {
        for (int pattern = 0; pattern < patterns.size(); pattern++) {
            if (Arrays.binarySearch(weak, pattern) < 0) {
                note(region, pattern, 0);
                if (lastStart(region, pattern) > 0) {
                    note(region, pattern, lastStart(region, pattern));
                }
            }
        }
    }

    private void note(Region region, int pattern, int start) {
        if (patterns.get(pattern).matches(region.bytes(), start)) {
            List<Long> found = matches.get(pattern);
            synchronized (found) {
                if (found.size() <= MOST_MATCHES) {
                    found.add(region.offset() + start);
                }
            }
        }
    }
}
