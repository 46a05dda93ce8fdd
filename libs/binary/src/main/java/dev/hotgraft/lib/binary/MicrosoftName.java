package dev.hotgraft.lib.binary;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** Reads the qualified name at the start of one of Microsoft's decorated names. No library does that on Linux. */
final class MicrosoftName {
    private static final int DEEPEST = 32;
    private static final String TYPE_CODES = "C D E F G H I J K M N X _J _K _N _W";
    private static final List<String> TYPES = List.of(
            "signed char",
            "char",
            "unsigned char",
            "short",
            "unsigned short",
            "int",
            "unsigned int",
            "long",
            "unsigned long",
            "float",
            "double",
            "void",
            "__int64",
            "unsigned __int64",
            "bool",
            "wchar_t");

    /** The name uses something that this class does not know. */
    private static final class Unknown extends Exception {}

    private final String text;
    private int at;
    private int depth;
    // A digit stands for one of the first ten names, counted anew in each template.
    private List<String> seen = new ArrayList<>();

    private MicrosoftName(String text, int at) {
        this.text = text;
        this.at = at;
    }

    static Optional<String> read(String text, int from) {
        try {
            return Optional.of(new MicrosoftName(text, from).symbol());
        } catch (Unknown | IndexOutOfBoundsException _) {
            return Optional.empty();
        }
    }

    private String symbol() throws Unknown {
        if (take("?_7")) {
            return String.join("::", scopes()) + "::`vftable'";
        }
        boolean destructor = take("?1");
        if (!destructor && !take("?0")) {
            return String.join("::", scopes());
        }
        Deque<String> scopes = scopes();
        return String.join("::", scopes) + (destructor ? "::~" : "::") + scopes.getLast();
    }

    /** The innermost is written first, and returned last. */
    private Deque<String> scopes() throws Unknown {
        Deque<String> scopes = new ArrayDeque<>();
        do {
            scopes.addFirst(name());
        } while (!take("@"));
        return scopes;
    }

    private String name() throws Unknown {
        if (Character.isDigit(text.charAt(at))) {
            return seen.get(text.charAt(at++) - '0');
        }
        String name;
        if (take("?$")) {
            name = template();
        } else if (text.startsWith("?A0x", at)) {
            upToMark();
            name = "(anonymous namespace)";
        } else if (text.charAt(at) == '?') {
            throw new Unknown();
        } else {
            name = upToMark();
        }
        if (!seen.contains(name)) {
            seen.add(name);
        }
        return name;
    }

    private String template() throws Unknown {
        List<String> outer = seen;
        seen = new ArrayList<>();
        enter();
        StringJoiner arguments = new StringJoiner(", ", name() + "<", ">");
        while (!take("@")) {
            arguments.add(argument());
        }
        depth--;
        seen = outer;
        return arguments.toString();
    }

    private void enter() throws Unknown {
        if (++depth > DEEPEST) {
            throw new Unknown();
        }
    }

    private String argument() throws Unknown {
        if (take("$0")) {
            return (take("?") ? "-" : "") + number();
        }
        if (take("V") || take("U") || take("T") || take("W4")) {
            return String.join("::", scopes());
        }
        boolean constant = take("PEB");
        if (constant || take("PEA")) {
            enter();
            String pointer = argument() + (constant ? " const *" : " *");
            depth--;
            return pointer;
        }
        String[] codes = TYPE_CODES.split(" ", 0);
        for (int i = 0; i < codes.length; i++) {
            if (take(codes[i])) {
                return TYPES.get(i);
            }
        }
        throw new Unknown();
    }

    /** A digit is 1 to 10. Anything else is hexadecimal, with A to P for digits. */
    private long number() {
        if (Character.isDigit(text.charAt(at))) {
            return text.charAt(at++) - '0' + 1L;
        }
        return upToMark().chars().asLongStream().reduce(0, (value, digit) -> value * 16 + digit - 'A');
    }

    private String upToMark() {
        String word = text.substring(at, text.indexOf('@', at));
        at += word.length() + 1;
        return word;
    }

    private boolean take(String expected) {
        boolean found = text.startsWith(expected, at);
        at += found ? expected.length() : 0;
        return found;
    }
}
