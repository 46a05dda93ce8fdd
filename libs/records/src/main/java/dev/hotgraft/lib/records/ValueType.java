package dev.hotgraft.lib.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotgraft.api.input.KeyBinding;
import dev.hotgraft.api.settings.Range;
import java.lang.invoke.MethodType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How one kind of value becomes plain data, and back. Plain is a Boolean, Long, Double, String or List of those. */
public sealed interface ValueType {

    /** What a value must be, completing "It must be ...". */
    String expectation();

    /** Converts without checking. */
    Object toPlain(Object value);

    /** The value that plain data stands for, or null if it does not meet the expectation. */
    @Nullable
    Object fromPlain(Object plain);

    /** Whether the plain form is text. */
    default boolean isText() {
        return this instanceof Text || this instanceof Choice || this instanceof Keys;
    }

    /** The type for a Java type, or null if there is none. */
    static @Nullable ValueType of(Type type, @Nullable Range range) {
        if (type instanceof ParameterizedType generic && generic.getRawType() == List.class) {
            ValueType element = of(generic.getActualTypeArguments()[0], range);
            return element == null ? null : new ListOf(element);
        }
        if (!(type instanceof Class<?> raw)) {
            return null;
        }
        Class<?> boxed = MethodType.methodType(raw).wrap().returnType();
        if (Set.of(Integer.class, Long.class, Float.class, Double.class).contains(boxed)) {
            return range == null
                    ? new Numeric(boxed, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY)
                    : new Numeric(boxed, range.min(), range.max());
        }
        if (boxed == Boolean.class) {
            return new Flag();
        }
        if (boxed == String.class) {
            return new Text();
        }
        if (boxed == KeyBinding.class) {
            return new Keys();
        }
        return boxed.isEnum()
                ? new Choice(Arrays.stream(boxed.getEnumConstants())
                        .<Enum<?>>map(constant -> (Enum<?>) constant)
                        .toList())
                : null;
    }

    record Flag() implements ValueType {
        @Override
        public String expectation() {
            return "true or false";
        }

        @Override
        public Object toPlain(Object value) {
            return value;
        }

        @Override
        public @Nullable Object fromPlain(Object plain) {
            return plain instanceof Boolean ? plain : null;
        }
    }

    record Numeric(Class<?> boxed, double min, double max) implements ValueType {

        private boolean isWhole() {
            return boxed == Integer.class || boxed == Long.class;
        }

        @Override
        public String expectation() {
            String kind = isWhole() ? "a whole number" : "a number";
            if (Double.isFinite(min) && Double.isFinite(max)) {
                return kind + " from " + text(min) + " to " + text(max);
            }
            return kind
                    + (Double.isFinite(min) ? ", at least " + text(min) : "")
                    + (Double.isFinite(max) ? ", at most " + text(max) : "");
        }

        private static String text(double bound) {
            return BigDecimal.valueOf(bound).stripTrailingZeros().toPlainString();
        }

        @Override
        public Object toPlain(Object value) {
            if (isWhole()) {
                return ((Number) value).longValue();
            }
            // By way of text, so that the float 0.1 is not saved as 0.10000000149011612.
            return Double.valueOf(value.toString());
        }

        @Override
        public @Nullable Object fromPlain(Object plain) {
            if (!(plain instanceof Number number) || !(number.doubleValue() >= min && number.doubleValue() <= max)) {
                return null;
            }
            if (boxed == Double.class) {
                return Double.isFinite(number.doubleValue()) ? Double.valueOf(number.doubleValue()) : null;
            }
            if (boxed == Float.class) {
                return Float.isFinite(number.floatValue()) ? Float.valueOf(number.floatValue()) : null;
            }
            long whole = number.longValue();
            if (number instanceof Double decimal && (decimal != (double) whole || whole == Long.MAX_VALUE)) {
                return null;
            }
            if (boxed == Long.class) {
                return whole;
            }
            return whole == (int) whole ? Integer.valueOf((int) whole) : null;
        }
    }

    record Text() implements ValueType {
        @Override
        public String expectation() {
            return "text in quotes";
        }

        @Override
        public Object toPlain(Object value) {
            return value;
        }

        @Override
        public @Nullable Object fromPlain(Object plain) {
            // Half of a surrogate pair could not be saved.
            return plain instanceof String text && UTF_8.newEncoder().canEncode(text) ? text : null;
        }
    }

    record Choice(List<Enum<?>> constants) implements ValueType {
        @Override
        public String expectation() {
            return constants.stream()
                    .map(constant -> '"' + constant.name() + '"')
                    .collect(Collectors.joining(", ", "one of ", ""));
        }

        @Override
        public Object toPlain(Object value) {
            return ((Enum<?>) value).name();
        }

        @Override
        public @Nullable Object fromPlain(Object plain) {
            String name = plain instanceof String text ? text.strip() : "";
            return constants.stream()
                    .filter(constant -> constant.name().equalsIgnoreCase(name))
                    .max(Comparator.comparing(constant -> constant.name().equals(name)))
                    .orElse(null);
        }
    }

    record Keys() implements ValueType {
        @Override
        public String expectation() {
            return "a key such as \"F5\" or \"Ctrl+PageUp\", or \"None\"";
        }

        @Override
        public Object toPlain(Object value) {
            return value.toString();
        }

        @Override
        public @Nullable Object fromPlain(Object plain) {
            try {
                return plain instanceof String text ? KeyBinding.parse(text) : null;
            } catch (IllegalArgumentException _) {
                return null;
            }
        }
    }

    record ListOf(ValueType element) implements ValueType {
        @Override
        public String expectation() {
            return "a list in [ ], each entry " + element.expectation();
        }

        @Override
        public Object toPlain(Object value) {
            return ((List<?>) value)
                    .stream()
                            .map(entry -> element.toPlain(Objects.requireNonNull(entry)))
                            .toList();
        }

        @Override
        public @Nullable Object fromPlain(Object plain) {
            if (!(plain instanceof List<?> entries)) {
                return null;
            }
            List<Object> values = new ArrayList<>();
            for (Object entry : entries) {
                Object value = element.fromPlain(entry);
                if (value == null) {
                    return null;
                }
                values.add(value);
            }
            return List.copyOf(values);
        }
    }
}
