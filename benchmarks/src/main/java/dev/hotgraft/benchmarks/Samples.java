package dev.hotgraft.benchmarks;

import dev.hotgraft.testkit.Child;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Measurements by name. Taking them in turns, round after round, spreads the machine's noise over all alike. */
final class Samples {

    private final Map<String, List<Double>> byName = new HashMap<>();

    void add(String name, double value) {
        byName.computeIfAbsent(name, _ -> new ArrayList<>()).add(value);
    }

    double median(String name) {
        List<Double> sorted =
                Objects.requireNonNull(byName.get(name)).stream().sorted().toList();
        return sorted.get(sorted.size() / 2);
    }

    static double ask(Child process, String question) {
        return Double.parseDouble(process.ask(question));
    }
}
