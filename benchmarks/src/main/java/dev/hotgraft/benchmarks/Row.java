package dev.hotgraft.benchmarks;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One figure.
 *
 * @param target the highest ratio that is acceptable, if there is one
 */
record Row(
        String name,
        double value,
        String unit,
        double baseline,
        double ratio,
        @Nullable Double target,
        boolean met) {

    static final String HEADING =
            "%-58s %9s %9s %-4s %6s %7s".formatted("", "value", "baseline", "", "ratio", "target");

    static Row of(String name, double value, String unit, double baseline, @Nullable Double target) {
        double ratio = value / baseline;
        return new Row(name, value, unit, baseline, ratio, target, target == null || ratio <= target);
    }

    Row underWine() {
        return new Row("Wine: " + name, value, unit, baseline, ratio, target, met);
    }

    String asText() {
        return String.format(
                Locale.ROOT,
                "%-58s %9.2f %9.2f %-4s %6.2f %s",
                name,
                value,
                baseline,
                unit,
                ratio,
                target == null ? "" : String.format(Locale.ROOT, "%7.2f %s", target, met ? "met" : "NOT MET"));
    }
}
