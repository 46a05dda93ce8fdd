package dev.hotgraft.values;

import dev.hotgraft.api.frame.Frame;
import dev.hotgraft.spi.frame.FrameStage;
import dev.hotgraft.spi.frame.GameLoop;
import dev.hotgraft.spi.shell.StatusSection;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** All mods' values that are not kept. It is the last stage of a frame, and costs nothing while it is empty. */
@Component(service = {Pool.class, FrameStage.class, StatusSection.class})
public final class Pool implements FrameStage, StatusSection {

    private final GameLoop loop;
    private final Executor inASecond = CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS, Runnable::run);
    private final AtomicInteger unreleased = new AtomicInteger();
    private List<Pooled<?>> values = new ArrayList<>();
    private volatile boolean empty = true;
    private boolean watched;

    @Activate
    public Pool(@Reference GameLoop loop) {
        this.loop = loop;
    }

    /** Counts the values that have been made and not released. */
    AtomicInteger unreleased() {
        return unreleased;
    }

    synchronized void add(Pooled<?> value) {
        values.add(value);
        empty = false;
        watch();
    }

    private synchronized void watch() {
        if (!watched && !empty) {
            watched = true;
            long frames = loop.frameCount();
            inASecond.execute(() -> drainUnlessTicked(frames));
        }
    }

    /** A game that never ticks has no end of a frame, but it has a thread that stands in. */
    private void drainUnlessTicked(long frames) {
        synchronized (this) {
            watched = false;
        }
        if (!empty) {
            later(() -> {
                if (loop.frameCount() <= frames + 1) {
                    drain();
                }
                watch();
            });
        }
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
