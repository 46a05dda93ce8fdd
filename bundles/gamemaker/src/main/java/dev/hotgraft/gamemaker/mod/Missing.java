package dev.hotgraft.gamemaker.mod;

import dev.hotgraft.api.symbol.MissingSymbolException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Says that the game lacks a name, and which it has that come closest. */
public final class Missing {
    private static final int MOST_LISTED = 3;

    private Missing() {}

    /** Those come closest that share the longest beginning with it, if that is most of it. */
    public static MissingSymbolException name(String kind, String wanted, Collection<String> known) {
        int longest = wanted.length() * 2 / 3;
        List<String> closest = new ArrayList<>();
        for (String name : known) {
            int shared = 0;
            while (shared < wanted.length() && name.regionMatches(true, shared, wanted, shared, 1)) {
                shared++;
            }
            if (shared > longest) {
                longest = shared;
                closest.clear();
            }
            if (shared == longest && closest.size() < MOST_LISTED) {
                closest.add(name);
            }
        }
        return new MissingSymbolException("it needs the " + kind + " " + wanted + ", which the game does not have"
                + (closest.isEmpty() ? "" : ". It has " + String.join(" and ", closest)));
    }
}
