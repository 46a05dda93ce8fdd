package dev.hotgraft.hooks;

import dev.hotgraft.api.ui.Column;
import dev.hotgraft.api.ui.Tone;
import dev.hotgraft.api.ui.Ui;
import dev.hotgraft.spi.overlay.InspectorPage;
import java.util.List;
import java.util.stream.Collectors;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The inspector's list of a bundle's hooks, and of who else is on each function. */
@Component(service = InspectorPage.class)
public final class HooksPage implements InspectorPage {

    private static final List<Column> COLUMNS =
            List.of(new Column("Function", 3), new Column("Address", 2), new Column("Shared with", 3));

    private final HookEngine engine;

    @Activate
    public HooksPage(@Reference HookEngine engine) {
        this.engine = engine;
    }

    @Override
    public String title() {
        return "Hooks";
    }

    @Override
    public int order() {
        return 50;
    }

    @Override
    public boolean appliesTo(String id) {
        return !engine.hooksOf(id).isEmpty();
    }

    @Override
    public void draw(Ui ui, String id) {
        List<HookEngine.Hooked> hooks = engine.hooksOf(id);
        ui.text("The places in the game that it hooks, counts or patches.", Tone.MUTED);
        ui.table("hooks", COLUMNS, hooks.size(), Ui.FILL, (row, column) -> {
            HookEngine.Hooked hook = hooks.get(row);
            switch (column) {
                case 0 -> ui.code(hook.function(), Tone.NORMAL);
                case 1 ->
                    ui.code(hook.address() == 0 ? "Not loaded" : "0x" + Long.toHexString(hook.address()), Tone.MUTED);
                default -> {
                    String others = hook.owners().stream()
                            .filter(owner -> !owner.equals(id))
                            .collect(Collectors.joining(", "));
                    ui.text(others.isEmpty() ? "No other mod" : others, others.isEmpty() ? Tone.MUTED : Tone.NORMAL);
                    ui.tooltip(others);
                }
            }
        });
    }
}
