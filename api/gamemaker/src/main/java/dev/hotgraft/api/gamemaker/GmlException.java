package dev.hotgraft.api.gamemaker;

import dev.hotgraft.api.GameException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * A GML error, or a {@code throw}, has ended a mod's call. The game is sound, though whatever that call had begun is half
 * done. A crash is a {@link GameException} instead.
 */
public final class GmlException extends RuntimeException {
    private final String longMessage;
    private final List<String> gmlStack;

    /** The lines of the game's stack go on top of Java's, so that a log shows both. */
    public GmlException(String message, String longMessage, List<String> gmlStack) {
        super(message);
        this.longMessage = longMessage;
        this.gmlStack = List.copyOf(gmlStack);
        setStackTrace(Stream.concat(
                        gmlStack.stream().map(line -> new StackTraceElement("GML", line, null, -1)),
                        Arrays.stream(getStackTrace()))
                .toArray(StackTraceElement[]::new));
    }

    /** What the game's error box would show. */
    public String longMessage() {
        return longMessage;
    }

    /** The innermost script comes first. It is empty if the game threw a plain value. */
    public List<String> gmlStack() {
        return gmlStack;
    }
}
