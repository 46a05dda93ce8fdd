package dev.hotgraft.mods;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotgraft.api.Log;
import dev.hotgraft.lib.files.SafeFiles;
import dev.hotgraft.lib.files.TextFiles;
import dev.hotgraft.spi.shell.CommandException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** {@code disabled.txt}: the IDs of the mods that are switched off, one a line. */
final class Switches {

    private static final String HEADING = "# Mods that are switched off, one ID a line.\n";

    private final Path file;
    private final Log log;
    private Set<String> lastGood = Set.of();
    private String lastProblem = "";

    Switches(Path file, Log log) {
        this.file = file;
        this.log = log;
    }

    Set<String> switchedOff() {
        try {
            lastGood = TextFiles.read(file)
                    .orElse("")
                    .lines()
                    .map(Switches::idOf)
                    .filter(id -> !id.isEmpty())
                    .collect(Collectors.toSet());
            lastProblem = "";
        } catch (IOException e) {
            String problem = problem(e);
            if (!problem.equals(lastProblem)) {
                log.warn(problem);
            }
            lastProblem = problem;
        }
        return lastGood;
    }

    private static String idOf(String line) {
        return line.split("#", 2)[0].replace('\u00a0', ' ').strip();
    }

    private String problem(IOException cause) {
        return "The file " + file + " " + cause.getMessage() + ".";
    }

    /** Changes that one line, and leaves the player's others as they are. */
    void set(String id, boolean on) {
        List<String> lines;
        try {
            lines = new ArrayList<>(TextFiles.read(file).orElse(HEADING).lines().toList());
        } catch (IOException e) {
            throw new CommandException(problem(e));
        }
        boolean listed = lines.stream().anyMatch(line -> idOf(line).equals(id));
        if (listed != on) {
            return;
        }
        if (on) {
            lines.removeIf(line -> idOf(line).equals(id));
        } else {
            lines.add(id);
        }
        try {
            SafeFiles.replace(file, (String.join("\n", lines) + "\n").getBytes(UTF_8));
        } catch (IOException e) {
            throw new CommandException("Nothing was changed, because " + file + " cannot be saved: " + e);
        }
    }
}
