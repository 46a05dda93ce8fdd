package dev.hotgraft.shell;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A command's result as JSON, or as the table or list that shows the same. */
final class Rendering {

    private static final JsonSerializer<Enum<?>> LOWER_CASE = (constant, _, _) ->
            new JsonPrimitive(constant.name().toLowerCase(Locale.ROOT).replace('_', '-'));

    /** A field that is null is left out, but an empty {@code Optional} is a null that is meant. */
    private static final TypeAdapter<Optional<?>> OR_NULL = new TypeAdapter<>() {
        @Override
        public void write(JsonWriter out, Optional<?> value) throws IOException {
            boolean outer = out.getSerializeNulls();
            out.setSerializeNulls(true);
            if (value.isPresent()) {
                gson().toJson(value.get(), value.get().getClass(), out);
            } else {
                out.nullValue();
            }
            out.setSerializeNulls(outer);
        }

        @Override
        public Optional<?> read(JsonReader in) {
            throw new UnsupportedOperationException();
        }
    };

    private Rendering() {}

    // Not kept: it would hold on to the classes of a mod's results.
    private static Gson gson() {
        return new GsonBuilder()
                .disableHtmlEscaping()
                .registerTypeHierarchyAdapter(Enum.class, LOWER_CASE)
                .registerTypeAdapter(Optional.class, OR_NULL)
                .create();
    }

    static String json(Object result) {
        return gson().toJson(result);
    }

    static String text(Object result) {
        JsonElement tree = gson().toJsonTree(result);
        if (tree instanceof JsonObject object) {
            return table(object.entrySet().stream()
                    .map(entry -> List.of(entry.getKey(), cell(entry.getValue())))
                    .toList());
        }
        if (!(tree instanceof JsonArray array)) {
            return cell(tree);
        }
        if (array.isEmpty()) {
            return "None.";
        }
        if (!array.asList().stream().allMatch(JsonElement::isJsonObject)) {
            return array.asList().stream().map(Rendering::cell).collect(Collectors.joining("\n"));
        }
        Set<String> columns = new LinkedHashSet<>();
        array.forEach(row -> columns.addAll(row.getAsJsonObject().keySet()));
        List<List<String>> rows = new ArrayList<>();
        rows.add(columns.stream().map(column -> column.toUpperCase(Locale.ROOT)).toList());
        array.forEach(row -> rows.add(columns.stream()
                .map(column -> cell(row.getAsJsonObject().get(column)))
                .toList()));
        return table(rows);
    }

    private static String cell(@Nullable JsonElement value) {
        return value == null ? "" : value.isJsonPrimitive() ? value.getAsString() : value.toString();
    }

    private static String table(List<List<String>> rows) {
        Map<Integer, Integer> widths = new HashMap<>();
        rows.forEach(row -> IntStream.range(0, row.size())
                .forEach(i -> widths.merge(i, row.get(i).length(), Math::max)));
        return rows.stream()
                .map(row -> IntStream.range(0, row.size())
                        .mapToObj(i -> row.get(i)
                                + " "
                                        .repeat(widths.getOrDefault(i, 0)
                                                - row.get(i).length()))
                        .collect(Collectors.joining("  "))
                        .stripTrailing())
                .collect(Collectors.joining("\n"));
    }
}
