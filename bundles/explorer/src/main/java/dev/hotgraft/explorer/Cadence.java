package dev.hotgraft.explorer;

/** What a function's rate suggests about its job. */
final class Cadence {
    private static final double TOLERANCE = 0.03;
    // The counters and the frame count are not read at the same instant.
    private static final int FRAMES_OF_SLACK = 2;
    private static final int FEWEST_FRAMES = 10;

    private Cadence() {}

    static String of(Tally.Count count, long frames) {
        if (count.calls() <= 1) {
            return count.calls() == 0 ? "" : "once";
        }
        long times = Math.round(count.perFrame());
        if (frames >= FEWEST_FRAMES
                && times > 0
                && isNear(count.calls(), (double) times * frames, (double) times * FRAMES_OF_SLACK)) {
            return times == 1 ? "every frame" : times + " times a frame";
        }
        long every = count.perFrame() == 0 ? 0 : Math.round(1 / count.perFrame());
        if (count.calls() >= FEWEST_FRAMES
                && every > 1
                && every <= FEWEST_FRAMES
                && isNear(count.calls(), (double) frames / every, 1)) {
            return "every " + every + " frames";
        }
        return count.calls() < FEWEST_FRAMES ? "rarely" : "not in step with frames";
    }

    private static boolean isNear(long calls, double expected, double slack) {
        return Math.abs(calls - expected)
                <= Math.min(Math.max(slack, TOLERANCE * expected), expected / FEWEST_FRAMES + 1);
    }
}
