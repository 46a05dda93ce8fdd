package dev.hotgraft.spi.owner;

/**
 * What a mod threw. It is text, since the exception itself would keep the mod's classes loaded.
 *
 * @param activity completes "It failed ..."
 * @param type the exception's class name
 * @param message the exception's message, or empty
 * @param place the mod's own file and line, such as {@code Armour.java:12}, or empty
 * @param isMissingSymbol whether the mod only lacked a symbol as it started, and may try again
 */
public record Fault(String activity, String type, String message, String place, boolean isMissingSymbol) {

    public boolean isSuspension() {
        return type.equals(Budget.Exceeded.class.getName());
    }

    /** The cause in one line. The loader's own exceptions speak for themselves, and need no class name. */
    public String summary() {
        String line = message.lines().findFirst().orElse("");
        String simpleType = type.substring(type.lastIndexOf('.') + 1);
        if (line.isEmpty()) {
            return simpleType;
        }
        return type.startsWith("dev.hotgraft.") ? line : simpleType + ": " + line;
    }
}
