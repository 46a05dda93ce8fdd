package dev.hotgraft.lib.binary;

/** A pattern for names, in which {@code *} is any text and {@code ?} any one character. */
public record Glob(String pattern) {

    /** Takes no longer than the product of the two lengths, as a regular expression might. */
    public boolean matches(String name) {
        int star = -1;
        int resume = 0;
        int at = 0;
        for (int i = 0; i < name.length(); ) {
            char wanted = at < pattern.length() ? pattern.charAt(at) : 0;
            if (wanted == '*') {
                star = ++at;
                resume = i;
                if (star == pattern.length()) {
                    return true;
                }
            } else if (wanted == '?' || wanted == name.charAt(i)) {
                at++;
                i++;
            } else if (star >= 0) {
                at = star;
                i = ++resume;
            } else {
                return false;
            }
        }
        return pattern.substring(at).replace("*", "").isEmpty();
    }

    /** Whether it matches the symbol as the file has it, or as C++ source does, with or without its parameters. */
    public boolean matchesSymbol(String raw) {
        if (matches(raw)) {
            return true;
        }
        String readable = Demangler.withoutResult(Demangler.symbol(raw));
        return !readable.equals(raw) && (matches(readable) || new Glob(pattern + "(*").matches(readable));
    }
}
