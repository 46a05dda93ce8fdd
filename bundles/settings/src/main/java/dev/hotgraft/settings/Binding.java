package dev.hotgraft.settings;

import dev.hotgraft.api.Registration;
import dev.hotgraft.api.settings.Setting;
import dev.hotgraft.lib.records.Field;
import dev.hotgraft.lib.records.RecordShape;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One record that a mod has bound to its file. */
final class Binding<T extends Record> implements Setting<T> {

    /** Gets a listener's call onto the game thread. */
    interface Notifier {
        Registration keep(Runnable undo);

        void tell(Runnable call);
    }

    private final SettingsFile file;
    private final Notifier notifier;
    private final RecordShape<T> shape;
    private final Map<String, Object> defaults;
    private final List<Consumer<? super T>> listeners = new CopyOnWriteArrayList<>();
    private volatile T value;
    private volatile Map<String, Object> plain;

    Binding(SettingsFile file, T defaults, Notifier notifier) {
        this.file = file;
        this.notifier = notifier;
        this.shape = RecordShape.of(defaults);
        this.defaults = shape.flatten(defaults);
        this.value = defaults;
        this.plain = this.defaults;
    }

    List<Field> fields() {
        return shape.fields();
    }

    Object defaultOf(String key) {
        return Objects.requireNonNull(defaults.get(key));
    }

    boolean hasListeners() {
        return !listeners.isEmpty();
    }

    /** The current value, by key. */
    Map<String, Object> plain() {
        return plain;
    }

    /**
     * Takes each field from the first source that has an acceptable value for it, or else from the defaults.
     *
     * @throws IllegalArgumentException if the record's constructor refuses the result, which leaves the value as it was
     */
    void update(List<Map<String, Object>> sources) {
        T next =
                shape.build(Stream.concat(sources.stream(), Stream.of(defaults)).toList());
        Map<String, Object> nextPlain = shape.flatten(next);
        if (!nextPlain.equals(plain)) {
            value = next;
            plain = nextPlain;
            for (Consumer<? super T> listener : listeners) {
                notifier.tell(() -> {
                    if (listeners.contains(listener)) {
                        listener.accept(next);
                    }
                });
            }
        }
    }

    /** Changes one field to an acceptable plain value. */
    void set(String key, Object plainValue) {
        set(shape.build(List.of(Map.of(key, plainValue), plain)));
    }

    @Override
    public T get() {
        return value;
    }

    @Override
    public void set(T next) {
        file.change(this, shape.flatten(next));
    }

    @Override
    public Registration onChange(Consumer<? super T> listener) {
        listeners.add(listener);
        return notifier.keep(() -> listeners.remove(listener));
    }
}
