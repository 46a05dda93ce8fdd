package gamemaker.inspector;

import dev.hotgraft.api.Mod;
import dev.hotgraft.api.Registration;
import dev.hotgraft.api.frame.Frame;
import dev.hotgraft.api.frame.FrameListener;
import dev.hotgraft.api.gamemaker.GmlArray;
import dev.hotgraft.api.gamemaker.GmlException;
import dev.hotgraft.api.gamemaker.GmlStruct;
import dev.hotgraft.api.gamemaker.GmlValue;
import dev.hotgraft.api.gamemaker.Instance;
import dev.hotgraft.api.gamemaker.Instances;
import dev.hotgraft.api.ui.Column;
import dev.hotgraft.api.ui.Panel;
import dev.hotgraft.api.ui.Tone;
import dev.hotgraft.api.ui.Ui;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Shows the variables of the instance that the player clicks, to edit and to freeze, in any GameMaker game. */
@Mod(name = "Instance Inspector", version = "1.0.0")
@Component(immediate = true)
public final class InstanceInspector implements FrameListener, Panel {
    private static final List<Column> COLUMNS =
            List.of(new Column("Variable", 3), new Column("Value", 4), new Column("", 2));
    private static final Set<String> READ_ONLY = Set.of("id", "object_index");

    private record Slot(Instance instance, String name) {}

    private final Instances instances;
    private final Map<Slot, GmlValue> frozen = new HashMap<>();
    private Optional<Instance> chosen = Optional.empty();
    private Optional<Registration> picking = Optional.empty();
    private String query = "";
    private String complaint = "";

    @Activate
    public InstanceInspector(@Reference Instances instances) {
        this.instances = instances;
    }

    @Override
    public void onFrame(Frame frame) {
        // One that is only deactivated comes back, and is then frozen again.
        frozen.forEach((slot, value) -> {
            if (slot.instance().exists()) {
                slot.instance().set(slot.name(), value);
            }
        });
    }

    @Override
    public void draw(Ui ui) {
        if (ui.button(picking.isPresent() ? "Cancel" : "Pick an instance")) {
            picking.ifPresentOrElse(this::cancel, () -> picking = Optional.of(instances.pick(this::picked)));
        }
        if (!frozen.isEmpty()) {
            ui.sameLine();
            if (ui.button("Thaw all " + frozen.size())) {
                frozen.clear();
            }
        }
        // Always a line, so that the rows stay where they are.
        ui.text(
                picking.isPresent()
                        ? "Click something in the game. You can close this window first."
                        : complaint.isEmpty() ? " " : complaint,
                picking.isPresent() ? Tone.MUTED : Tone.WARNING);
        chosen.ifPresent(instance -> {
            if (instance.exists()) {
                drawVariables(ui, instance);
            } else {
                complaint = "";
                ui.text("The " + instance + " is gone.", Tone.MUTED);
            }
        });
    }

    private void cancel(Registration pick) {
        pick.close();
        picking = Optional.empty();
    }

    private void picked(Optional<Instance> instance) {
        picking = Optional.empty();
        chosen = instance.or(() -> chosen);
        complaint = instance.isEmpty() ? "There is no instance where you clicked." : "";
    }

    private void drawVariables(Ui ui, Instance instance) {
        ui.heading(instance.object().name() + " " + instance.id());
        query = ui.search("Search its variables", query);
        List<String> names = Stream.concat(instance.names().stream().sorted(), Instance.BUILT_IN.stream())
                .filter(name -> name.contains(query))
                .toList();
        ui.table(
                "variables",
                COLUMNS,
                names.size(),
                240,
                (row, column) -> ui.keyed(
                        instance.id() + names.get(row),
                        () -> drawCell(ui, new Slot(instance, names.get(row)), column)));
    }

    private void drawCell(Ui ui, Slot slot, int column) {
        if (column == 0) {
            ui.text(slot.name());
            return;
        }
        GmlValue value = slot.instance().get(slot.name());
        boolean editable = !READ_ONLY.contains(slot.name())
                && (value instanceof GmlValue.Text || (value.isNumber() && !(value instanceof GmlValue.Handle)));
        if (column == 1 && editable) {
            String typed = ui.edit("", value.toString());
            if (!typed.equals(value.toString())) {
                change(slot, value, typed);
            }
        } else if (column == 1) {
            // A field too, since the rows must be equally high.
            ui.disabled(true, () -> ui.edit("", describe(value)));
        } else if (editable && ui.checkbox("Freeze", frozen.containsKey(slot))) {
            frozen.putIfAbsent(slot, value);
        } else if (editable) {
            frozen.remove(slot);
        }
    }

    private static String describe(GmlValue value) {
        return switch (value) {
            case GmlArray array -> "an array of " + array.length();
            case GmlStruct struct ->
                struct.isMethod()
                        ? "a function"
                        : "a struct of " + struct.names().size();
            default -> value.toString();
        };
    }

    /** A variable keeps its kind, which the game relies on. */
    private void change(Slot slot, GmlValue old, String typed) {
        try {
            GmlValue value = switch (old) {
                case GmlValue.Text _ -> new GmlValue.Text(typed);
                case GmlValue.Bool _
                when typed.strip().matches("(?i)true|false") -> new GmlValue.Bool(Boolean.parseBoolean(typed.strip()));
                case GmlValue.Int64 _ -> new GmlValue.Int64(Long.parseLong(typed.strip()));
                default -> new GmlValue.Real(new BigDecimal(typed.strip()).doubleValue());
            };
            slot.instance().set(slot.name(), value);
            frozen.replace(slot, value);
            complaint = "";
        } catch (NumberFormatException _) {
            complaint = slot.name() + " is a number, and \"" + typed + "\" is none.";
        } catch (GmlException e) {
            complaint = "The game refuses that: " + e.getMessage();
        }
    }
}
