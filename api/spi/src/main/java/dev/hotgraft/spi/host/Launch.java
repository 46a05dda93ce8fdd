package dev.hotgraft.spi.host;

import java.nio.file.Path;
import java.util.List;

/**
 * How the game was started.
 *
 * @param scratch a folder for this run alone, removed when it ends
 * @param control whether to open the control endpoint
 * @param commands shell commands to run before the game starts
 * @param holdDeadline the {@link System#nanoTime} at which the game must be let go
 * @param unpacked whether the executable has unpacked itself, so that its file does not have its code
 */
public record Launch(
        Path game,
        Path install,
        Path home,
        Path scratch,
        boolean control,
        List<String> commands,
        long holdDeadline,
        boolean unpacked) {}
