package dev.hotgraft.overlay.imgui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PlotTest {

    @Property(seed = "11", tries = 200)
    void noSpikeIsLostHoweverNarrowTheBox(@ForAll long seed) {
        Random random = new Random(seed);
        float[] values = new float[2 + random.nextInt(5000)];
        values[random.nextInt(values.length)] = Float.NaN;
        values[random.nextInt(values.length)] = 8;
        int points = Plot.pointsFor(values.length, random.nextInt(600));

        assertThat(IntStream.range(0, points)
                        .map(point -> Plot.levelOf(values, point, points, 10, 100))
                        .filter(level -> level != 0))
                .containsExactly(80);
    }
}
