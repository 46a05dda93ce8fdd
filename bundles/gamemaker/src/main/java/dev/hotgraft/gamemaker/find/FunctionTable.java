package dev.hotgraft.gamemaker.find;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The game's compiled GML. Its rows are known by their shape alone, since they need not be one array. Thread-safe. */
public final class FunctionTable {
    public static final String SCRIPT = "gml_Script_";
    public static final String GLOBAL_SCRIPT = "gml_GlobalScript_";
    public static final String EVENT = "gml_Object_";
    public static final FunctionTable NONE = new FunctionTable(Map.of());

    // Fewer are chance, and a game without the runner's own few scripts and one event cannot exist.
    private static final int FEWEST = 3;

    private final Map<String, Long> addresses;
    
    private @Nullable Map<Long, String> names;

    private FunctionTable(Map<String, Long> addresses) {
        this.addresses = Collections.unmodifiableMap(addresses);
        
    }

    public static FunctionTable findIn(Image image) {
        
        Map<String, Long> found = new LinkedHashMap<>();
        NameReader reader = new NameReader();
        image.eachWritableWord((_, words, count) -> addRows(words, count, image, reader, found));
        Refusal.unless(
                found.size() >= FEWEST, "the executable has " + found.size() + " rows of a gml_ name and a function");
        return new FunctionTable(found);
    }

    private static void addRows(long[] words, int count, Image image, NameReader reader, Map<String, Long> found) {
        long start = image.start();
        long end = image.end();
        for (int i = 0; i < count; i++) {
            long name = words[i];
            if (name >= start
                    && name < end
                    && image.isCode(words[i + 1])
                    && !image.isCode(name)
                    && reader.at(name, "gml_") instanceof String text) {
                found.putIfAbsent(text, words[i + 1]);
            }
        }
    }

    public static boolean isScript(String symbol) {
        return symbol.startsWith(SCRIPT) || symbol.startsWith(GLOBAL_SCRIPT);
    }

    public static boolean isEvent(String symbol) {
        return symbol.startsWith(EVENT) || symbol.startsWith("gml_Room_") || symbol.startsWith("gml_RoomCC_");
    }

    /** By symbol, in the game's order. */
    public Map<String, Long> addresses() {
        return addresses;
    }

    /** What mods call the scripts. */
    public List<String> scriptNames() {
        List<String> scripts = new ArrayList<>();
        for (String symbol : addresses.keySet()) {
            if (symbol.startsWith(SCRIPT)) {
                scripts.add(symbol.substring(SCRIPT.length()));
            }
        }
        return Collections.unmodifiableList(scripts);
    }

    public List<String> eventNames() {
        List<String> events = new ArrayList<>();
        for (String symbol : addresses.keySet()) {
            if (isEvent(symbol)) {
                events.add(symbol.startsWith(EVENT) ? symbol.substring(EVENT.length()) : symbol);
            }
        }
        return Collections.unmodifiableList(events);
    }

    public synchronized @Nullable String nameAt(long address) {
        if (names == null) {
            names = HashMap.newHashMap(addresses.size());
            for (Map.Entry<String, Long> function : addresses.entrySet()) {
                names.putIfAbsent(function.getValue(), function.getKey());
            }
        }
        return names.get(address);
    }

    /** Up to this many functions, from all over the game. */
    List<Long> sample(int most) {
        List<Long> all = List.copyOf(addresses.values());
        int count = Math.min(most, all.size());
        return IntStream.range(0, count)
                .mapToObj(i -> all.get((int) ((long) i * all.size() / count)))
                .toList();
    }

    

    @Override
    public String toString() {
        return addresses.size() + " functions";
    }
}
