package dev.hotgraft.settings;

import dev.hotgraft.lib.records.Field;
import dev.hotgraft.lib.records.ValueType;
import dev.hotgraft.spi.frame.GameLoop;
import dev.hotgraft.spi.shell.CommandException;
import dev.hotgraft.spi.shell.Commands;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.felix.service.command.Descriptor;
import org.apache.felix.service.command.annotations.GogoCommand;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The shell's view of settings. */
@Component(service = Commands.class)
@GogoCommand(
        scope = Commands.SCOPE,
        function = {"settings", "set"})
public final class SettingsCommands implements Commands {

    /** One setting. */
    public record Row(String key, Object value, String label, String expects, String help) {}

    private final SettingsStore store;
    private final GameLoop loop;

    @Activate
    public SettingsCommands(@Reference SettingsStore store, @Reference GameLoop loop) {
        this.loop = loop;
        this.store = store;
    }

    @Descriptor("Lists a running mod's settings")
    public List<Row> settings(String id) {
        SettingsFile file = fileOf(id);
        file.reread();
        List<Row> rows = new ArrayList<>();
        for (Binding<?> binding : file.bindings()) {
            for (Field field : binding.fields()) {
                if (field.type() instanceof ValueType type
                        && binding.plain().get(field.key()) instanceof Object value) {
                    rows.add(new Row(field.key(), value, field.label(), type.expectation(), field.help()));
                }
            }
        }
        return rows;
    }

    @Descriptor("Changes a setting and saves it")
    public void set(String id, String key, String value) {
        SettingsFile file = fileOf(id);
        file.reread();
        try {
            change(file, key, value);
            file.save();
        } catch (IllegalArgumentException e) {
            throw new CommandException("The mod does not accept that: " + e.getMessage());
        } catch (IOException e) {
            throw new CommandException("The setting has changed, but " + file.name() + " could not be saved: " + e);
        }
        if (file.bindings().stream().anyMatch(Binding::hasListeners)) {
            // They were queued before this.
            Commands.await(loop.betweenFrames(() -> {}));
        }
        List<String> mistakes = file.mistakes();
        if (!mistakes.isEmpty()) {
            throw new CommandException(
                    "The setting has changed, and is saved once the file is mended.\n" + String.join("\n", mistakes));
        }
    }

    private void change(SettingsFile file, String key, String text) {
        List<String> keys = new ArrayList<>();
        for (Binding<?> binding : file.bindings()) {
            keys.addAll(binding.plain().keySet());
            for (Field field : binding.fields()) {
                if (field.key().equals(key) && field.type() instanceof ValueType type) {
                    Object plain = type.isText() ? text : TomlDocument.valueOf(text);
                    if (plain == null || type.fromPlain(plain) == null) {
                        throw new CommandException(key + " must be " + type.expectation() + ".");
                    }
                    binding.set(key, plain);
                    return;
                }
            }
        }
        throw new CommandException("There is no setting called " + key + ". The mod has: " + String.join(", ", keys));
    }

    private SettingsFile fileOf(String id) {
        return store.boundFileOf(id)
                .orElseThrow(() -> new CommandException(
                        "No running mod with the ID " + id + " has settings. `mods` lists the IDs."));
    }
}
