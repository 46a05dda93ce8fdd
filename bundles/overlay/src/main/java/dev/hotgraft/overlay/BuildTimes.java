package dev.hotgraft.overlay;

import java.util.Arrays;
import java.util.OptionalLong;

/** How long the latest frames with the window open took to build. */
final class BuildTimes {

    private final long[] nanos = new long[128];
    private long count;

    synchronized void add(long elapsed) {
        nanos[(int) (count++ % nanos.length)] = elapsed;
    }

    synchronized OptionalLong medianMicros() {
        long[] sorted = Arrays.copyOf(nanos, (int) Math.min(count, nanos.length));
        Arrays.sort(sorted);
        return count == 0 ? OptionalLong.empty() : OptionalLong.of(sorted[sorted.length / 2] / 1000);
    }
}
