package dev.hotgraft.shell;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A command's result as JSON, or as the table or list that shows the same. */
final class Rendering {

    private static final JsonSerializer<Enum<?>> LOWER_CASE = (constant, _, _) ->
            new JsonPrimitive(constant.name().toLowerCase(Locale.ROOT).replace('_', '-'));

    private Rendering() {}

    // Not kept: it would hold on to the classes of a mod's results.
    private static Gson gson() {
        return new GsonBuilder()
                .disableHtmlEscaping()
                .registerTypeHierarchyAdapter(Enum.class, LOWER_CASE)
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
        Set<String> columns = array.get(0).getAsJsonObject().keySet();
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
