package dev.hotgraft.settings;

import dev.hotgraft.api.input.Key;
import dev.hotgraft.api.input.KeyBinding;
import dev.hotgraft.api.ui.Ui;
import dev.hotgraft.lib.records.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** The widget for each type of setting. It works on plain values, and may return one that is not acceptable. */
final class ValueEditor {

    // A wider range is easier to type in than to drag over.
    private static final double WIDEST_SLIDER = 10_000;
    private static final float LIST_HEIGHT = 218;

    private ValueEditor() {}

    static Object edit(Ui ui, String label, ValueType type, Object value) {
        return switch (type) {
            case ValueType.Flag _ -> ui.checkbox(label, (Boolean) value);
            case ValueType.Numeric numeric -> number(ui, label, numeric, (Number) value);
            case ValueType.Text _ -> ui.edit(label, (String) value);
            case ValueType.Choice choice -> choice(ui, label, choice, (String) value);
            case ValueType.Keys _ ->
                ui.key(label, KeyBinding.parse((String) value)).toString();
            case ValueType.ListOf list -> list(ui, label, list.element(), (List<?>) value);
        };
    }

    private static Object number(Ui ui, String label, ValueType.Numeric type, Number value) {
        boolean slides =
                type.max() - type.min() <= WIDEST_SLIDER && Math.abs(type.max()) < Integer.MAX_VALUE - WIDEST_SLIDER;
        if (!slides) {
            String typed = ui.edit(label, value.toString());
            return typed.equals(value.toString())
                    ? value
                    : Objects.requireNonNullElse(TomlDocument.valueOf(typed), typed);
        }
        if (value instanceof Long) {
            return (long) ui.slider(label, value.intValue(), (int) Math.ceil(type.min()), (int) Math.floor(type.max()));
        }
        return ui.slider(label, value.doubleValue(), type.min(), type.max());
    }

    private record Option(String name) {
        @Override
        public String toString() {
            return name.equals(name.toUpperCase(Locale.ROOT))
                    ? name.charAt(0) + name.substring(1).replace('_', ' ').toLowerCase(Locale.ROOT)
                    : name;
        }
    }

    private static String choice(Ui ui, String label, ValueType.Choice type, String value) {
        return ui.combo(
                        label,
                        new Option(value),
                        type.constants().stream()
                                .map(constant -> new Option(constant.name()))
                                .toList())
                .name();
    }

    private static List<Object> list(Ui ui, String label, ValueType element, List<?> entries) {
        List<Object> edited = new ArrayList<>(entries);
        ui.text(label);
        if (!entries.isEmpty()) {
            int[] removed = {-1};
            ui.list("entries", entries.size(), Math.min(LIST_HEIGHT, entries.size() * 34f + 14), row -> {
                edited.set(row, edit(ui, row + 1 + ".", element, entries.get(row)));
                ui.sameLine();
                if (ui.button("Delete")) {
                    removed[0] = row;
                }
            });
            if (removed[0] >= 0) {
                edited.remove(removed[0]);
            }
        }
        if (ui.button("Add an entry")) {
            edited.add(blank(element));
        }
        return edited;
    }

    private static Object blank(ValueType type) {
        return switch (type) {
            case ValueType.Flag _ -> false;
            case ValueType.Numeric numeric -> Math.clamp(0, numeric.min(), numeric.max());
            case ValueType.Text _ -> "";
            case ValueType.Choice choice -> choice.constants().getFirst().name();
            case ValueType.Keys _ -> Key.NONE.label();
            case ValueType.ListOf _ -> List.of();
        };
    }
}
