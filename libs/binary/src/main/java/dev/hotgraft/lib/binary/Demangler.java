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

    /** The name of a class, from its run-time type information. */
    public static String typeName(String raw) {
        if (raw.startsWith(".?A")) {
            return MicrosoftName.read(raw, ".?AV".length()).orElse(raw);
        }
        return CxxRuntime.demangle(raw.startsWith("*") ? raw.substring(1) : raw).orElse(raw);
    }

    /** Whether a mangled name is this C++ name, given with or without its parameters. Spaces do not count. */
    public static boolean isCalled(String raw, String wanted) {
        String plain = plain(symbol(raw));
        String name = plain(wanted);
        if (!plain.startsWith(name)) {
            return false;
        }
        // What follows may be the parameters and const, but not something inside the function, or a piece of it.
        return plain.substring(name.length()).matches("(\\([^\\[]*\\))?(const)?&*");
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
