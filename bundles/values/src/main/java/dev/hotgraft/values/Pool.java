package dev.hotgraft.values;

import dev.hotgraft.api.frame.Frame;
import dev.hotgraft.spi.frame.FrameStage;
import dev.hotgraft.spi.frame.GameLoop;
import dev.hotgraft.spi.shell.StatusSection;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** All mods' values that are not kept. It is the last stage of a frame, and costs nothing while it is empty. */
@Component(service = {Pool.class, FrameStage.class, StatusSection.class})
public final class Pool implements FrameStage, StatusSection {
    private static final long OVERDUE_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final GameLoop loop;
    private final AtomicInteger unreleased = new AtomicInteger();
    private List<Pooled<?>> values = new ArrayList<>();
    private volatile boolean empty = true;
    private long oldest;

    @Activate
    public Pool(@Reference GameLoop loop) {
        this.loop = loop;
    }

    /** Counts the values that have been made and not released. */
    AtomicInteger unreleased() {
        return unreleased;
    }

    synchronized void add(Pooled<?> value) {
        long now = System.nanoTime();
        if (empty) {
            oldest = now;
        } else if (now - oldest > OVERDUE_NANOS) {
            // A game that never ticks has no end of a frame, but it has a thread that stands in.
            oldest = now;
            later(this::drain);
        }
        values.add(value);
        empty = false;
    }

    void later(Runnable work) {
        var _ = loop.betweenFrames(work);
    }

    @Override
    public Phase phase() {
        return Phase.CLEAN_UP;
    }

    @Override
    public void run(Frame frame) {

        if (!empty) {
            drain();
        }
    }

    /** The latest first, since it may depend on an earlier one. */
    private void drain() {
        List<Pooled<?>> due;
        synchronized (this) {
            due = values;
            values = new ArrayList<>();
            empty = true;
        }
        List<Pooled<?>> inUse = new ArrayList<>();
        for (Pooled<?> value : due.reversed()) {
            if (!value.endFrame()) {
                inUse.add(value);
            }
        }
        inUse.reversed().forEach(this::add);
    }

    @Override
    public void report(Map<String, Object> status) {
        status.put("values", unreleased.get());
    }
}
