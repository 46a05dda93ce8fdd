package dev.hotgraft.explorer;

/** What a function's rate suggests about its job. */
final class Cadence {
    // A frame may be under way as the counts are read.
    private static final int FRAMES_OF_SLACK = 2;
    private static final int FEW = 10;

    private Cadence() {}

    static String of(Tally.Count count, long frames) {
        if (count.calls() <= 1) {
            return count.calls() == 0 ? "" : "once";
        }
        if (frames < FEW) {
            return frames == 0 ? "no frames to compare with" : "too few frames to tell";
        }
        long times = Math.round(count.perFrame());
        if (count.busyFrames() < frames - FRAMES_OF_SLACK) {
            return count.calls() < FEW
                    ? "rarely"
                    : "in " + Math.max(1, 100 * count.busyFrames() / frames) + "% of frames";
        }
        if (Math.abs(count.perFrame() - times) * frames > times * FRAMES_OF_SLACK) {
            return "every frame, but unevenly";
        }
        return times == 1 ? "every frame" : times + " times a frame";
    }
}
