package dev.hotgraft.gamemaker.find;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The game's compiled GML.  Thread-safe. */
public final class FunctionTable {
    public static final String SCRIPT = "gml_Script_";
    public static final String EVENT = "gml_Object_";
    public static final FunctionTable NONE = new FunctionTable(new NameTable(0));

    private static final String GLOBAL_SCRIPT = "gml_GlobalScript_";
    private static final String ROOM = "gml_Room_";
    private static final String INSTANCE_IN_ROOM = "gml_RoomCC_";
    // Fewer may be chance.
    private static final int FEWEST = 3;

    private final NameTable table;
    private @Nullable Map<Long, Integer> numbers;

    private FunctionTable(NameTable table) {
        this.table = table;
    }

    public static FunctionTable findIn(Image image, boolean withZeros) {
        NameTable table = new RowSearch(image, withZeros).named();
        Refusal.unless(table.size() >= FEWEST, "the executable has no table of gml_ names and functions");
        return new FunctionTable(table);
    }

    public static boolean isScript(String symbol) {
        return symbol.startsWith(SCRIPT) || symbol.startsWith(GLOBAL_SCRIPT);
    }

    public static boolean isEvent(String symbol) {
        return symbol.startsWith(EVENT) || symbol.startsWith(ROOM) || symbol.startsWith(INSTANCE_IN_ROOM);
    }

    /** By symbol, in the game's order. */
    public Map<String, Long> addresses() {
        return table;
    }

    /** What mods call the scripts. */
    public NameList scriptNames() {
        return table.namesWith(SCRIPT);
    }

    public NameList eventNames() {
        return table.namesWith(EVENT, ROOM, INSTANCE_IN_ROOM);
    }

    public synchronized @Nullable String nameAt(long address) {
        if (numbers == null) {
            numbers = HashMap.newHashMap(table.size());
            for (int number = 0; number < table.size(); number++) {
                numbers.putIfAbsent(table.addressOf(number), number);
            }
        }
        return numbers.get(address) instanceof Integer number ? table.nameOf(number) : null;
    }

    /** Up to this many functions, from all over the game. */
    List<Long> sample(int most) {
        int count = Math.min(most, table.size());
        return IntStream.range(0, count)
                .mapToObj(i -> table.addressOf((int) ((long) i * table.size() / count)))
                .toList();
    }

    @Override
    public String toString() {
        return table.size() + " functions";
    }
}
