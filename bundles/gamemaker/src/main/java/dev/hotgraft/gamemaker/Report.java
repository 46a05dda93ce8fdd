package dev.hotgraft.gamemaker;

import dev.hotgraft.gamemaker.find.Findings;
import dev.hotgraft.gamemaker.find.Stage;
import dev.hotgraft.lib.binary.Section;
import dev.hotgraft.spi.platform.LoadedModule;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What was found, by which route, and what was refused. It has no path, so nothing in it names the player. */
final class Report {
    private Report() {}

    static String of(Recognition game, Findings findings, Map<String, Object> facts) {
        LoadedModule executable = game.image().module();
        List<String> lines = new ArrayList<>();
        lines.add(executable.name() + " (" + executable.file().toFile().length() + " bytes) is " + game.kind() + ".");
        facts.forEach((name, value) -> lines.add(name + ": " + value));
        for (Stage stage : Stage.values()) {
            lines.add("");
            lines.add("For " + stage.subject() + ": " + findings.of(stage));
            findings.routesOf(stage).forEach((route, outcome) -> lines.add("  " + route + " " + outcome));
        }
        lines.add("");
        lines.add("Sections:");
        for (Section section : game.image().sections()) {
            lines.add(String.format(
                    Locale.ROOT,
                    "  %-8s +0x%x, %d bytes, %s",
                    section.name(),
                    section.offset(),
                    section.size(),
                    section.isCode() ? "code" : section.isWritable() ? "variables" : "constants"));
        }
        return String.join(System.lineSeparator(), lines) + System.lineSeparator();
    }
}
