package dev.hotgraft.gamemaker.shell;

import dev.hotgraft.spi.shell.CommandException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The words of one {@code gml} command. Its options come before the name, so that an argument may look like one. */
record Words(Verb verb, List<String> operands, @Nullable String self, Duration timeout) {
    private static final Duration USUAL_TIMEOUT = Duration.ofSeconds(30);
    private static final int ANY = Integer.MAX_VALUE;
    private static final int LONGEST_SECONDS = 86_400;

    /** Each with how many operands it takes. */
    enum Verb {
        SCRIPT("[--as INSTANCE] NAME [VALUE]...", 1, ANY),
        BUILTIN("[--as INSTANCE] NAME [VALUE]...", 1, ANY),
        EVENT("--as INSTANCE NAME", 1, 1),
        GET("global|INSTANCE [VARIABLE]", 1, 2),
        SET("global|INSTANCE VARIABLE VALUE", 3, 3),
        COUNT("OBJECT|all", 1, 1),
        INSTANCES("OBJECT|all", 1, 1),
        NAMES("scripts|events|builtins|objects|sprites|sounds|rooms [GLOB]", 1, 2),
        WAIT("FRAMES", 1, 1),
        INTEROP("", 0, 0),
        REPORT("[FILE]", 0, 1);

        private final String operands;
        private final int fewest;
        private final int most;

        Verb(String operands, int fewest, int most) {
            this.operands = operands;
            this.fewest = fewest;
            this.most = most;
        }

        String word() {
            return name().toLowerCase(Locale.ROOT);
        }

        String usage() {
            return ("Usage: gml " + word() + " " + operands).strip();
        }
    }

    static Words parse(String... all) {
        Verb verb = null;
        String self = null;
        Duration timeout = USUAL_TIMEOUT;
        int at = 0;
        for (; at < all.length && (verb == null || all[at].startsWith("--")); at++) {
            if (all[at].equals("--as") && at + 1 < all.length) {
                self = all[++at];
            } else if (all[at].equals("--timeout") && at + 1 < all.length) {
                timeout = seconds(all[++at]);
            } else if (verb == null) {
                verb = verbOf(all[at]);
            } else {
                throw new CommandException(verb.usage());
            }
        }
        if (verb == null) {
            throw usage();
        }
        List<String> operands = List.of(all).subList(at, all.length);
        if (operands.contains("--as") || operands.contains("--timeout")) {
            throw new CommandException("Options go straight after `gml " + verb.word()
                    + "`. To pass such a word as text, put it in double quotes.");
        }
        if (operands.size() < verb.fewest
                || operands.size() > verb.most
                || (self == null ? verb == Verb.EVENT : !verb.operands.contains("--as"))) {
            throw new CommandException(verb.usage());
        }
        return new Words(verb, operands, self, timeout);
    }

    private static Verb verbOf(String word) {
        return Stream.of(Verb.values())
                .filter(verb -> verb.word().equals(word))
                .findFirst()
                .orElseThrow(Words::usage);
    }

    private static CommandException usage() {
        return new CommandException(
                Stream.of(Verb.values())
                        .map(Verb::usage)
                        .collect(
                                Collectors.joining(
                                        "\n",
                                        "",
                                        "\nEach takes --timeout SECONDS. An INSTANCE is an ID, or an object that has just one. A VALUE is JSON or a word.")));
    }

    private static Duration seconds(String word) {
        if (!word.matches("\\d*\\.?\\d+")
                || Double.parseDouble(word) == 0
                || Double.parseDouble(word) > LONGEST_SECONDS) {
            throw new CommandException(
                    "--timeout takes seconds above 0 and up to " + LONGEST_SECONDS + ", and not " + word + ".");
        }
        return Duration.ofNanos((long) (Double.parseDouble(word) * 1e9));
    }

    String first() {
        return operands.getFirst();
    }

    int frames() {
        if (verb != Verb.WAIT) {
            return 0;
        }
        if (!first().matches("\\d{1,9}")) {
            throw new CommandException(verb.usage());
        }
        return Integer.parseInt(first());
    }
}
