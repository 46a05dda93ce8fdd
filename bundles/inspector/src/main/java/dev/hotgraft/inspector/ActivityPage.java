package dev.hotgraft.inspector;

import dev.hotgraft.api.Registration;
import dev.hotgraft.api.ui.Tone;
import dev.hotgraft.api.ui.Ui;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.host.LogLine;
import dev.hotgraft.spi.mods.ModStatus;
import dev.hotgraft.spi.overlay.InspectorPage;
import dev.hotgraft.spi.overlay.LogView;
import dev.hotgraft.spi.owner.Owners;
import dev.hotgraft.spi.owner.Stopwatch;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** A bundle's time in each frame, its last fault and its log. It is timed only while this is on show. */
final class ActivityPage implements InspectorPage {

    private static final int FRAMES = 180;
    private static final float PLOT_HEIGHT = 72;

    private final Host host;
    private final Owners owners;
    private final ModList list;
    private final Stopwatch stopwatch = new Stopwatch();
    private final float[] millis = new float[FRAMES];
    private Registration timing = () -> {};
    private String timed = "";
    private int measured;

    ActivityPage(Host host, Owners owners, ModList list) {
        this.list = list;
        this.host = host;
        this.owners = owners;
    }

    @Override
    public String title() {
        return "Activity";
    }

    @Override
    public int order() {
        return 30;
    }

    @Override
    public boolean appliesTo(String id) {
        return true;
    }

    void stopTiming() {
        timing.close();
        timing = () -> {};
        timed = "";
    }

    private void measure(String id) {
        if (!id.equals(timed)) {
            stopTiming();
            stopwatch.take();

            measured = 0;
            timed = id;
            timing = owners.time(id, stopwatch);
            return;
        }
        System.arraycopy(millis, 1, millis, 0, FRAMES - 1);
        millis[FRAMES - 1] = stopwatch.take() / 1e6f;
        measured = Math.min(measured + 1, FRAMES);
    }

    private void drawTime(Ui ui, String id) {
        measure(id);
        float[] frames = Arrays.copyOfRange(millis, FRAMES - measured, FRAMES);
        float sum = 0;
        float longest = 0;
        for (float frame : frames) {
            sum += frame;
            longest = Math.max(longest, frame);
        }
        ui.plot(
                String.format(
                        Locale.ROOT,
                        "Time per frame: %.3f ms on average, %.3f ms at most",
                        sum / Math.max(measured, 1),
                        longest),
                frames,
                PLOT_HEIGHT);
        ui.tooltip("Its frame work, hooks and HUD. At 60 frames a second, the whole game has 16.7 ms for each.");
    }

    @Override
    public void draw(Ui ui, String id) {
        if (list.find(id) instanceof ModStatus status && status.state() == ModStatus.State.ACTIVE) {
            drawTime(ui, id);
        }
        owners.lastFault(id)
                .ifPresent(fault -> ui.text(
                        "Last fault: it failed " + fault.activity() + " (" + fault.summary() + ")"
                                + (fault.place().isEmpty() ? "." : ", at " + fault.place() + "."),
                        Tone.BAD));
        List<LogLine> log = host.recentLog(id);
        if (log.isEmpty()) {
            ui.text("It has written nothing to the log.", Tone.MUTED);
        } else {
            LogView.draw(ui, log, false);
        }
    }
}
