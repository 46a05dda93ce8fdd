package dev.hotgraft.lib.records;

import dev.hotgraft.api.settings.Help;
import dev.hotgraft.api.settings.Label;
import dev.hotgraft.api.settings.Range;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes a record apart into plain values by key, and puts one together from them. */
public final class RecordShape<T> {

    private record Part(
            Field field, Method accessor, @Nullable RecordShape<?> group) {}

    private final Constructor<T> constructor;
    private final List<Part> parts = new ArrayList<>();

    /**
     * The shape of this record's class.
     *
     * @throws IllegalArgumentException if a component is of a type that has no plain form
     */
    @SuppressWarnings("unchecked") // a record's class is final
    public static <T extends Record> RecordShape<T> of(T example) {
        return new RecordShape<>((Class<T>) example.getClass(), "", List.of());
    }

    private RecordShape(Class<T> type, String prefix, List<Class<?>> enclosing) {
        List<Class<?>> path = Stream.concat(enclosing.stream(), Stream.of(type)).toList();
        RecordComponent[] components = type.getRecordComponents();
        for (RecordComponent component : components) {
            parts.add(partOf(component, prefix + component.getName(), path));
        }
        try {
            constructor = type.getDeclaredConstructor(
                    Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
            constructor.setAccessible(true);
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Part partOf(RecordComponent component, String key, List<Class<?>> enclosing) {
        ValueType type = ValueType.of(component.getGenericType(), component.getAnnotation(Range.class));
        if (type == null && (!component.getType().isRecord() || enclosing.contains(component.getType()))) {
            throw new IllegalArgumentException(
                    component.getDeclaringRecord().getSimpleName() + "." + component.getName() + " is a "
                            + component.getGenericType().getTypeName()
                            + ", which cannot be saved. Use boolean, int, long, float, double, String, an enum, KeyBinding, a List of those, or another record");
        }
        Label label = component.getAnnotation(Label.class);
        Help help = component.getAnnotation(Help.class);
        Field field = new Field(
                key,
                label == null ? inWords(component.getName()) : label.value(),
                help == null ? "" : help.value(),
                type);
        component.getAccessor().setAccessible(true);
        return new Part(
                field,
                component.getAccessor(),
                type == null ? new RecordShape<>(component.getType(), key + ".", enclosing) : null);
    }

    private static String inWords(String name) {
        String words = name.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ").toLowerCase(Locale.ROOT);
        return Character.toUpperCase(words.charAt(0)) + words.substring(1);
    }

    /** Every field in the order of declaration, each group before its own. */
    public List<Field> fields() {
        List<Field> fields = new ArrayList<>();
        for (Part part : parts) {
            fields.add(part.field());
            if (part.group() != null) {
                fields.addAll(part.group().fields());
            }
        }
        return fields;
    }

    /**
     * The record's plain values by key.
     *
     * @throws IllegalArgumentException if one is null or does not meet its type's expectation
     */
    public Map<String, Object> flatten(Object record) {
        Map<String, Object> values = new LinkedHashMap<>();
        for (Part part : parts) {
            String key = part.field().key();
            ValueType type = part.field().type();
            Object value = reflectively(() -> part.accessor().invoke(record), key);
            if (part.group() != null) {
                values.putAll(part.group().flatten(value));
            } else if (type != null) {
                Object plain = type.toPlain(value);
                if (type.fromPlain(plain) == null) {
                    throw new IllegalArgumentException(key + " is " + value + ", but must be " + type.expectation());
                }
                values.put(key, plain);
            }
        }
        return values;
    }

    /**
     * Makes a record. Each field takes its value from the first of the sources that has an acceptable one.
     *
     * @throws IllegalArgumentException if none has, or the record's own constructor refuses
     */
    public T build(List<Map<String, Object>> sources) {
        Object[] arguments = parts.stream()
                .map(part ->
                        part.group() != null ? part.group().build(sources) : firstAcceptable(part.field(), sources))
                .toArray();
        return reflectively(() -> constructor.newInstance(arguments), constructor.getName());
    }

    private static Object firstAcceptable(Field field, List<Map<String, Object>> sources) {
        for (Map<String, Object> source : sources) {
            Object plain = source.get(field.key());
            Object value =
                    plain == null ? null : Objects.requireNonNull(field.type()).fromPlain(plain);
            if (value != null) {
                return value;
            }
        }
        throw new IllegalArgumentException(field.key() + " has no value");
    }

    private static <R> R reflectively(Callable<R> access, String what) {
        R result;
        try {
            result = access.call();
        } catch (Exception e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw new IllegalArgumentException(Objects.requireNonNullElse(cause.getMessage(), cause.toString()), cause);
        }
        if (result == null) {
            throw new IllegalArgumentException(what + " must not be null");
        }
        return result;
    }
}
