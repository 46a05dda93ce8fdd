package dev.hotgraft.overlay.imgui;

/** Fits a series to a box. Where several values share a point, the highest stands for them, so no spike is lost. */
final class Plot {

    private static final int MOST_POINTS = 4096;
    private static final int PIXELS_A_POINT = 2;

    private Plot() {}

    static int pointsFor(int values, float width) {
        return Math.min(values, Math.clamp((long) (width / PIXELS_A_POINT), 2, MOST_POINTS));
    }

    /** The point's height above the bottom of the box, in whole pixels. */
    static int levelOf(float[] values, int point, int points, float top, float height) {
        float highest = 0;
        int end = (int) ((long) (point + 1) * values.length / points);
        for (int i = (int) ((long) point * values.length / points); i < end; i++) {
            highest = values[i] > highest ? values[i] : highest;
        }
        return Math.max(0, Math.round(Math.min(highest / top, 1) * height));
    }
}
