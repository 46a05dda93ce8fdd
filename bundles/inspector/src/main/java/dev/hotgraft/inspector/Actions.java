package dev.hotgraft.inspector;

import dev.hotgraft.api.ui.Tone;
import dev.hotgraft.api.ui.Ui;
import dev.hotgraft.spi.mods.ModDetails;
import dev.hotgraft.spi.mods.ModStatus;
import dev.hotgraft.spi.mods.Mods;
import dev.hotgraft.spi.shell.CommandException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The buttons that change mods. Before anything else is stopped, the player is asked. */
final class Actions {

    private static final int MOST_NAMES = 12;

    private record Question(String text, String confirm, Supplier<CompletableFuture<?>> change) {}

    private final Mods mods;
    private @Nullable Question question;
    private CompletableFuture<?> underWay = CompletableFuture.completedFuture(true);

    Actions(Mods mods) {
        this.mods = mods;
    }

    void watch(CompletableFuture<?> change) {
        underWay = change;
        question = null;
    }

    /** What was asked about one mod must not be answered beside another. */
    void forgetQuestion() {
        question = null;
    }

    void drawButtons(Ui ui, ModStatus mod, boolean isPart, @Nullable ModDetails details) {
        ui.disabled(details == null || !underWay.isDone(), () -> {
            if (mod.state() != ModStatus.State.INVALID) {
                drawSwitch(ui, mod, isPart, details);
                ui.sameLine();
                if (ui.button("Reload") && details != null) {
                    askIfAny(
                            details.restartsWith(),
                            "Reloading " + mod.name() + " will also restart ",
                            "Reload anyway",
                            () -> mods.reload(mod.id()));
                }
            }
            if (!isPart) {
                if (mod.state() != ModStatus.State.INVALID) {
                    ui.sameLine();
                }
                if (ui.button("Remove") && details != null) {
                    question = new Question(
                            mod.name()
                                    + " will be moved from the mods folder to the folder \"removed\" beside it. Its settings are kept."
                                    + (details.stopsWith().isEmpty()
                                            ? ""
                                            : " This will also stop " + inWords(details.stopsWith()) + "."),
                            "Remove it",
                            () -> mods.remove(mod.id()));
                }
            }
        });
    }

    private void drawSwitch(Ui ui, ModStatus mod, boolean isPart, @Nullable ModDetails details) {
        if (mod.state() == ModStatus.State.DISABLED) {
            if (ui.button("Enable")) {
                watch(mods.setEnabled(mod.id(), true));
            }
            return;
        }
        String whyLocked = details == null ? "" : details.whyLocked();
        ui.disabled(!whyLocked.isEmpty(), () -> {
            if (ui.button("Disable") && details != null) {
                // Every mod is stopped for a change to the loader, and those that can start again do.
                askIfAny(
                        isPart ? details.restartsWith() : details.stopsWith(),
                        "Disabling " + mod.name() + (isPart ? " will also stop or restart " : " will also stop "),
                        "Disable anyway",
                        () -> mods.setEnabled(mod.id(), false));
            }
            ui.tooltip(whyLocked);
        });
    }

    private void askIfAny(
            List<String> others, String consequence, String confirm, Supplier<CompletableFuture<?>> change) {
        if (others.isEmpty()) {
            watch(change.get());
        } else {
            question = new Question(consequence + inWords(others) + ".", confirm, change);
        }
    }

    static String inWords(List<String> names) {
        int listed = names.size() > MOST_NAMES ? MOST_NAMES - 1 : names.size() - 1;
        String last = names.size() > MOST_NAMES ? names.size() - listed + " more" : names.getLast();
        return listed == 0 ? last : String.join(", ", names.subList(0, listed)) + " and " + last;
    }

    void drawQuestion(Ui ui) {
        if (question instanceof Question asked) {
            ui.text(asked.text(), Tone.WARNING);
            if (ui.button(asked.confirm())) {
                watch(asked.change().get());
            }
            ui.sameLine();
            if (ui.button("Cancel")) {
                question = null;
            }
        } else if (underWay.state() == Future.State.FAILED) {
            Throwable cause = underWay.exceptionNow();
            ui.text(
                    cause instanceof CommandException ? String.valueOf(cause.getMessage()) : "That failed: " + cause,
                    Tone.BAD);
            if (ui.button("Dismiss")) {
                watch(CompletableFuture.completedFuture(true));
            }
        }
    }
}
