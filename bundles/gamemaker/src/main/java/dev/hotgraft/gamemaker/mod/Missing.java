package dev.hotgraft.gamemaker.mod;

import dev.hotgraft.api.symbol.MissingSymbolException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;

/** Says that the game lacks a name, and which it has that come closest. */
public final class Missing {
    private static final int MOST_LISTED = 3;

    private Missing() {}

    public static MissingSymbolException name(String kind, String wanted, Collection<String> known) {
        String closest = closest(wanted, known);
        return new MissingSymbolException("it needs the " + kind + " " + wanted + ", which the game does not have"
                + (closest.isEmpty() ? "" : "." + closest.substring(0, closest.length() - 1)));
    }

    /** A sentence with the names that have most of its beginning and its end, or an empty one. */
    public static String closest(String wanted, Collection<String> known) {
        int most = wanted.length() * 3 / 4;
        List<String> closest = new ArrayList<>();
        for (String name : known) {
            int shared = sharedLetters(name.toLowerCase(Locale.ROOT), wanted.toLowerCase(Locale.ROOT));
            if (shared > most) {
                most = shared;
                closest.clear();
            }
            if (shared == most && shared > 0 && closest.size() < MOST_LISTED) {
                closest.add(name);
            }
        }
        return closest.isEmpty() ? "" : " It has " + String.join(" and ", closest) + ".";
    }

    private static int sharedLetters(String one, String other) {
        int shorter = Math.min(one.length(), other.length());
        int start = 0;
        while (start < shorter && one.charAt(start) == other.charAt(start)) {
            start++;
        }
        int end = 0;
        while (start + end < shorter && one.charAt(one.length() - 1 - end) == other.charAt(other.length() - 1 - end)) {
            end++;
        }
        return start + end;
    }
}
