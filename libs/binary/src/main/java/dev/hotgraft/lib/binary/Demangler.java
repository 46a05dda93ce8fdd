package dev.hotgraft.lib.binary;

/** Makes C++ names readable. A name that it cannot read comes back as it is. */
public final class Demangler {
    private Demangler() {}

    /** GCC's and Clang's names get their parameters, as in {@code Player::hurt(int)}; Microsoft's do not. */
    public static String symbol(String raw) {
        if (raw.startsWith("_Z")) {
            return CxxRuntime.demangle(raw).orElse(raw);
        }
        return raw.startsWith("?") ? MicrosoftName.read(raw, 1).orElse(raw) : raw;
    }

    public static boolean isMangled(String raw) {
        return raw.startsWith("_Z") || raw.startsWith("?");
    }

    /** The name of a class, from its run-time type information. */
    public static String typeName(String raw) {
        if (raw.startsWith(".?A")) {
            return MicrosoftName.read(raw, ".?AV".length()).orElse(raw);
        }
        return CxxRuntime.demangle(raw.startsWith("*") ? raw.substring(1) : raw).orElse(raw);
    }

    /** Whether a mangled name is this C++ name, given with or without its parameters. Spaces do not count. */
    public static boolean isCalled(String raw, String wanted) {
        String name = plain(wanted);
        String found = plain(withoutResult(symbol(raw)));
        // What follows may be the parameters and const, but not something inside the function, or a piece of it.
        return found.startsWith(name)
                && found.substring(name.length()).matches("(?!.*\\)(const)?::)(\\([^\\[]*\\))?(const)?&*");
    }

    /** A function template's name begins with the type of its result. */
    static String withoutResult(String readable) {
        int start = 0;
        int depth = 0;
        for (int at = 0; at < readable.length() && !readable.startsWith("operator", at); at++) {
            char letter = readable.charAt(at);
            if (letter == '(' && depth == 0 && !readable.startsWith("(anonymous", at)) {
                return at > 0 && readable.charAt(at - 1) == '>' ? readable.substring(start) : readable;
            }
            depth += letter == '<' || letter == '(' ? 1 : letter == '>' || letter == ')' ? -1 : 0;
            start = letter == ' ' && depth == 0 ? at + 1 : start;
        }
        return readable;
    }

    private static String plain(String name) {
        return name.replaceAll("\\[abi:\\w+]", "").replace(" ", "");
    }

    /** A word that every mangled form of a C++ name holds, so that most symbols need no demangling. May be empty. */
    public static String clueOf(String wanted) {
        String[] words = wanted.split("[(<]|\\boperator\\b", 2)[0].split("\\W+", 0);
        return words.length == 0 ? "" : words[words.length - 1];
    }
}
