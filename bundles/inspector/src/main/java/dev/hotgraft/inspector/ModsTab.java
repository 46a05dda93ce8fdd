package dev.hotgraft.inspector;

import dev.hotgraft.api.ui.Tone;
import dev.hotgraft.api.ui.Ui;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.mods.ModStatus;
import dev.hotgraft.spi.mods.Mods;
import dev.hotgraft.spi.overlay.InspectorPage;
import dev.hotgraft.spi.overlay.Tab;
import dev.hotgraft.spi.owner.Owners;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;

/** The list of mods and of the loader's parts, beside the one that is selected. */
@Component(service = Tab.class)
public final class ModsTab implements Tab {

    private static final float LIST_WIDTH = 240;
    private static final float NARROWEST_FOR_BOTH = 560;
    private static final float FOOTER_HEIGHT = 38;

    private final Mods mods;
    private final String folder;
    private final ModList list;
    private final Actions actions;
    private final Inspector inspector;
    private String selected = "";
    private boolean showsList = true;
    private boolean asksToReloadAll;

    @Activate
    public ModsTab(@Reference Host host, @Reference Owners owners, @Reference Mods mods) {
        this.mods = mods;
        this.folder = host.launch().home().resolve("mods").toString();
        this.list = new ModList(mods);
        this.actions = new Actions(mods);
        this.inspector = new Inspector(host, owners, mods, list, actions, this::select);
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    void addPage(InspectorPage page) {
        inspector.add(page);
    }

    void removePage(InspectorPage page) {
        inspector.remove(page);
    }

    @Override
    public String title() {
        return "Mods";
    }

    @Override
    public int order() {
        return 10;
    }

    private void select(String id) {
        selected = id;
        showsList = false;
    }

    @Override
    public void reveal(List<String> path) {
        select(path.getFirst());
        if (path.size() > 1) {
            inspector.turnTo(path.get(1));
        }
    }

    @Deactivate
    @Override
    public void hidden() {
        inspector.hidden();
        actions.forgetQuestion();
        asksToReloadAll = false;
    }

    @Override
    public void draw(Ui ui) {
        if (list.refresh()) {
            inspector.modsChanged();
        }
        if (ui.width() >= NARROWEST_FOR_BOTH) {
            ui.region("list", Math.min(LIST_WIDTH, ui.width() * 0.36f), Ui.FILL, () -> drawList(ui));
            ui.sameLine();
            ui.region("details", Ui.FILL, Ui.FILL, () -> drawSelected(ui));
        } else if (showsList) {
            inspector.hidden();
            ui.region("list", Ui.FILL, Ui.FILL, () -> drawList(ui));
        } else {
            showsList = ui.button("← All mods");
            ui.region("details", Ui.FILL, Ui.FILL, () -> drawSelected(ui));
        }
    }

    private void drawReloadQuestion(Ui ui) {
        ui.heading("Reload all mods?");
        ui.text(
                "Each will stop, and start again from its newest file. One that needs a restart of the game is left running.",
                Tone.WARNING);
        if (ui.button("Reload them all")) {
            actions.watch(mods.reloadAll());
            asksToReloadAll = false;
        }
        ui.sameLine();
        asksToReloadAll &= !ui.button("Cancel");
    }

    private void drawList(Ui ui) {
        if (asksToReloadAll) {
            drawReloadQuestion(ui);
            return;
        }
        if (mods.waitingChanges() > 0) {
            ui.text(
                    mods.waitingChanges() + (mods.waitingChanges() == 1 ? " change waits" : " changes wait")
                            + " for Reload all.",
                    Tone.WARNING);
        }
        list.draw(ui, -FOOTER_HEIGHT, shown() instanceof ModStatus mod ? mod.id() : "", this::select);
        asksToReloadAll = ui.button("Reload all");
        ui.tooltip("Restarts the mods from their newest files.");
        ui.sameLine();
        boolean on = mods.isHotReloadOn();
        if (ui.checkbox("Hot reload", on) != on) {
            actions.watch(mods.setHotReload(!on));
        }
        ui.tooltip(
                "Takes up new, changed and deleted files in the mods folder at once. When it is off, they wait for Reload.");
    }

    private @Nullable ModStatus shown() {
        return list.find(selected) instanceof ModStatus chosen ? chosen : list.firstMod();
    }

    private void drawSelected(Ui ui) {
        if (shown() instanceof ModStatus status) {
            inspector.draw(ui, status);
            return;
        }
        inspector.hidden();
        ui.heading("No mods yet");
        ui.text("Put a mod's .jar file in this folder. It starts while you play.");
        ui.text(folder, Tone.MUTED);
        if (ui.button("Copy the folder's path")) {
            ui.copy(folder);
        }
        actions.drawQuestion(ui);
    }
}
