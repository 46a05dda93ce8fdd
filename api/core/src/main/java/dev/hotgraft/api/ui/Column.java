package dev.hotgraft.api.ui;

/**
 * A column of a table.
 *
 * @param title empty for none. If no column has one, the table has no header
 * @param weight its width in proportion to the others'
 */
public record Column(String title, float weight) {

    /** Checks the weight. */
    public Column {
        if (!(weight > 0 && Float.isFinite(weight))) {
            throw new IllegalArgumentException("A column's weight must be above 0, and is " + weight);
        }
    }
}
