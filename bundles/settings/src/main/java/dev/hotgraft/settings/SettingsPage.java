package dev.hotgraft.settings;

import dev.hotgraft.api.ui.Tone;
import dev.hotgraft.api.ui.Ui;
import dev.hotgraft.lib.records.Field;
import dev.hotgraft.lib.records.ValueType;
import dev.hotgraft.spi.overlay.InspectorPage;
import java.util.Comparator;
import java.util.List;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The inspector's page for a mod's settings, made from its record. */
@Component(service = InspectorPage.class)
public final class SettingsPage implements InspectorPage {

    private final SettingsStore store;
    private String refusedId = "";
    private String refusedKey = "";
    private String refusal = "";

    @Activate
    public SettingsPage(@Reference SettingsStore store) {
        this.store = store;
    }

    @Override
    public String title() {
        return "Settings";
    }

    @Override
    public int order() {
        return 20;
    }

    @Override
    public boolean appliesTo(String id) {
        return store.knownFileOf(id).isPresent();
    }

    @Override
    public void draw(Ui ui, String id) {
        store.knownFileOf(id).ifPresent(file -> {
            if (file.bindings().isEmpty()) {
                drawUnbound(ui, file);
                return;
            }
            List<String> mistakes = file.mistakes();
            if (!mistakes.isEmpty()) {
                ui.text("Changes here take effect, but are saved only once the file is mended:", Tone.WARNING);
                mistakes.forEach(mistake -> ui.text(mistake, Tone.WARNING));
            }
            for (Binding<?> binding : file.bindings()) {
                // Those at the top level come first, or they would seem to belong to the group before them.
                binding.fields().stream()
                        .sorted(Comparator.comparing(
                                field -> field.type() == null || field.key().contains(".")))
                        .forEach(field -> ui.keyed(field.key(), () -> drawField(ui, id, binding, field)));
            }
            ui.separator();
            ui.text("Changes take effect at once, and are saved in " + file.name() + ".", Tone.MUTED);
        });
    }

    /** Only a running mod has a record to make the page from. */
    private void drawUnbound(Ui ui, SettingsFile file) {
        ui.text("Its settings show here while it runs. Until then, they can be edited in " + file.name() + ".");
        ui.text(
                "If a setting keeps it from running, reset them all and reload it. The old file goes to the folder \"removed\".",
                Tone.MUTED);
        if (ui.button("Reset its settings")) {
            store.reset(file);
        }
    }

    private void drawField(Ui ui, String id, Binding<?> binding, Field field) {
        if (field.type() instanceof ValueType type && binding.plain().get(field.key()) instanceof Object value) {
            Object standard = binding.defaultOf(field.key());
            Object next = ValueEditor.edit(ui, field.label(), type, value);
            if (!value.equals(standard)) {
                ui.sameLine();
                next = ui.button("Reset") ? standard : next;
                ui.tooltip("Back to the default, " + standard);
            }
            if (!next.equals(value)) {
                change(id, binding, field, type, next);
            }
        } else {
            ui.heading(field.label());
        }
        if (!field.help().isEmpty()) {
            ui.text(field.help(), Tone.MUTED);
        }
        if (id.equals(refusedId) && field.key().equals(refusedKey)) {
            ui.text(refusal, Tone.BAD);
        }
    }

    private void change(String id, Binding<?> binding, Field field, ValueType type, Object next) {
        refusedId = id;
        refusedKey = field.key();
        if (type.fromPlain(next) == null) {
            refusal = "That was not taken. It must be " + type.expectation() + ".";
            return;
        }
        try {
            binding.set(field.key(), next);
            refusedId = "";
        } catch (IllegalArgumentException e) {
            refusal = "The mod does not accept that: " + e.getMessage();
        }
    }
}
