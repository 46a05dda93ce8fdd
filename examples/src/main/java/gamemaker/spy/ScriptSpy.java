package gamemaker.spy;

import dev.hotgraft.api.Mod;
import dev.hotgraft.api.Registration;
import dev.hotgraft.api.gamemaker.GmlArray;
import dev.hotgraft.api.gamemaker.GmlHooks;
import dev.hotgraft.api.gamemaker.GmlValue;
import dev.hotgraft.api.gamemaker.ScriptCall;
import dev.hotgraft.api.gamemaker.Scripts;
import dev.hotgraft.api.hook.HookException;
import dev.hotgraft.api.ui.Panel;
import dev.hotgraft.api.ui.Tone;
import dev.hotgraft.api.ui.Ui;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Shows the calls of the scripts that the player ticks, in any GameMaker game. */
@Mod(name = "Script Spy", version = "1.0.0")
@Component(immediate = true)
public final class ScriptSpy implements Panel {
    private static final int MOST_LINES = 1000;
    private static final int LONGEST_VALUE = 60;

    private final Scripts scripts;
    private final GmlHooks hooks;
    private final List<String> names;
    private final Map<String, Registration> watched = new TreeMap<>();
    private final List<String> lines = new ArrayList<>();
    private String query = "";
    private List<String> found;
    private boolean paused;

    @Activate
    public ScriptSpy(@Reference Scripts scripts, @Reference GmlHooks hooks) {
        this.scripts = scripts;
        this.hooks = hooks;
        this.names = scripts.scriptNames();
        this.found = names;
    }

    @Override
    public void draw(Ui ui) {
        String typed = ui.search("Search " + names.size() + " scripts", query);
        if (!typed.equals(query)) {
            query = typed;
            String wanted = typed.strip().toLowerCase(Locale.ROOT);
            found = names.stream()
                    .filter(name -> name.toLowerCase(Locale.ROOT).contains(wanted))
                    .toList();
        }
        ui.list("scripts", found.size(), 110, row -> {
            String name = found.get(row);
            if (ui.checkbox(name, watched.containsKey(name)) != watched.containsKey(name)) {
                toggle(name);
            }
        });
        paused = ui.checkbox("Pause", paused);
        ui.sameLine();
        if (ui.button("Stop all")) {
            List.copyOf(watched.keySet()).forEach(this::toggle);
            lines.clear();
        }
        ui.feed("calls", lines.size(), 160, row -> ui.code(lines.get(row), Tone.NORMAL));
    }

    private void toggle(String name) {
        if (watched.remove(name) instanceof Registration hook) {
            hook.close();
            return;
        }
        try {
            watched.put(name, hooks.when(_ -> !paused).after(scripts.script(name), call -> add(describe(name, call))));
        } catch (HookException e) {
            add(name + " cannot be watched: " + e.getMessage());
        }
    }

    private void add(String line) {
        if (lines.size() == MOST_LINES) {
            lines.subList(0, MOST_LINES / 2).clear();
        }
        lines.add(line);
    }

    private static String describe(String name, ScriptCall call) {
        String arguments = IntStream.range(0, call.argumentCount())
                .mapToObj(index -> brief(call.argument(index)))
                .collect(Collectors.joining(", "));
        return name + "(" + arguments + ") " + (call.threw() ? "threw" : "= " + brief(call.result())) + ", as "
                + call.self();
    }

    private static String brief(GmlValue value) {
        return switch (value) {
            case GmlValue.Text(String text) ->
                "\""
                        + (text.length() > LONGEST_VALUE ? text.substring(0, LONGEST_VALUE) + "…" : text)
                                .replace("\n", "\\n")
                        + "\"";
            case GmlArray array -> "an array of " + array.length();
            default -> value.toString();
        };
    }
}
