package dev.hotgraft.gamemaker.shell;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dev.hotgraft.api.gamemaker.GmlArray;
import dev.hotgraft.api.gamemaker.GmlStruct;
import dev.hotgraft.api.gamemaker.GmlValue;
import dev.hotgraft.api.gamemaker.Instance;
import dev.hotgraft.api.gamemaker.Variables;
import dev.hotgraft.spi.shell.CommandException;
import java.io.IOException;
import java.io.StringReader;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** GML's values as the shell reads and shows them. */
final class Json {
    private static final int DEEPEST = 32;
    private static final int MOST_VALUES = 100_000;
    private static final double LARGEST_EXACT = 0x1p53;

    private final Set<GmlValue> open = new HashSet<>();
    private int values;

    private Json() {}

    /** A word that is not JSON is text, unless it begins as JSON does. */
    static @Nullable Object parse(String word, Function<String, GmlValue> assets) {
        try {
            JsonReader json = new JsonReader(new StringReader(word));
            json.setStrictness(Strictness.STRICT);
            Object value = read(json, assets);
            if (json.peek() != JsonToken.END_DOCUMENT) {
                throw new IOException("More follows");
            }
            return value;
        } catch (IOException _) {
            if (word.strip().matches("(?s)[\\[{\"].*")) {
                throw new CommandException(word
                        + " is not valid JSON. Put names and text in double quotes, and the whole in single ones.");
            }
            return word;
        }
    }

    private static @Nullable Object read(JsonReader json, Function<String, GmlValue> assets) throws IOException {
        return switch (json.peek()) {
            case BEGIN_ARRAY -> {
                List<@Nullable Object> elements = new ArrayList<>();
                for (json.beginArray(); json.hasNext(); ) {
                    elements.add(read(json, assets));
                }
                json.endArray();
                yield elements;
            }
            case BEGIN_OBJECT -> readObject(json, assets);
            case NUMBER -> number(json.nextString());
            case BOOLEAN -> json.nextBoolean();
            case NULL -> {
                json.nextNull();
                yield null;
            }
            default -> json.nextString();
        };
    }

    /** As in GML, it is a real unless only an int64 can hold it. */
    private static Object number(String digits) {
        double real = Double.parseDouble(digits);
        if (Math.abs(real) >= LARGEST_EXACT
                && digits.matches("-?\\d{1,19}")
                && new BigInteger(digits).bitLength() < Long.SIZE) {
            return Long.parseLong(digits);
        }
        return real;
    }

    private static Object readObject(JsonReader json, Function<String, GmlValue> assets) throws IOException {
        Map<String, @Nullable Object> members = new LinkedHashMap<>();
        for (json.beginObject(); json.hasNext(); ) {
            members.put(json.nextName(), read(json, assets));
        }
        json.endObject();
        if (members.size() == 1 && members.get("$asset") instanceof String name) {
            return assets.apply(name);
        }
        return members.size() == 2
                        && members.get("$handle") instanceof Double index
                        && members.get("$tag") instanceof Double tag
                ? new GmlValue.Handle(tag.intValue(), index.intValue())
                : members;
    }

    /** Plain data, in which undefined is an empty {@link Optional}. */
    static Object show(GmlValue value) {
        return new Json().plain(value);
    }

    static Object show(Variables variables, List<String> names) {
        return new Json().members(variables, names);
    }

    private Object plain(GmlValue value) {
        if (++values > MOST_VALUES) {
            throw new CommandException("That has more than " + MOST_VALUES
                    + " values in it. Ask for a part, as in: gml get global world.rooms.0");
        }
        return switch (value) {
            case GmlValue.Undefined _ -> Optional.empty();
            case GmlValue.Real(double real) -> real(real);
            case GmlValue.Int32 _, GmlValue.Int64 _ -> value.asLong();
            case GmlValue.Bool(boolean flag) -> flag;
            case GmlValue.Text(String text) -> text;
            case GmlValue.Handle(int tag, int index) -> new TreeMap<>(Map.of("$handle", index, "$tag", tag));
            case GmlValue.Opaque opaque -> "<kind " + opaque.kind() + ">";
            case Instance instance -> instance.id();
            case GmlArray array ->
                inside(array, () -> array.toList().stream().map(this::plain).toList());
            case GmlStruct struct ->
                struct.isMethod() ? "<method>" : inside(struct, () -> members(struct, struct.names()));
        };
    }

    /** JSON has no infinity. */
    private static Object real(double value) {
        if (value == (long) value && Math.abs(value) < LARGEST_EXACT) {
            return (long) value;
        }
        return Double.isFinite(value) ? value : Double.toString(value);
    }

    private Object members(Variables variables, List<String> names) {
        Map<String, Object> members = new TreeMap<>();
        names.forEach(name -> members.put(name, plain(variables.get(name))));
        return members;
    }

    private Object inside(GmlValue container, Supplier<Object> content) {
        if (open.size() == DEEPEST || !open.add(container)) {
            return open.contains(container) ? "<cycle>" : "<too deep>";
        }
        Object shown = content.get();
        open.remove(container);
        return shown;
    }
}
