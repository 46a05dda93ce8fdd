package dev.hotgraft.frame;

import dev.hotgraft.api.Log;
import dev.hotgraft.api.frame.Frame;
import dev.hotgraft.spi.call.CallStack;
import dev.hotgraft.spi.frame.FrameStage;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.owner.Owner;
import dev.hotgraft.spi.owner.Stopwatch;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Runs the stages of a frame, each whatever the others did. Allocates nothing. */
@Component(service = Stages.class)
public final class Stages implements Frame {

    /** A stage, and the owner of its bundle, to which its time goes. */
    private record Owned(FrameStage stage, Owner owner) {}

    private final Host host;
    private final Log log;
    private final AtomicLong frames;
    private final Deque<Runnable> cleanUps = new ArrayDeque<>();
    private final Set<FrameStage> reported = ConcurrentHashMap.newKeySet();
    private volatile Owned[] stages = {};
    private long previousNanos;
    private double deltaSeconds;

    @Activate
    public Stages(@Reference Host host) {
        this.host = host;
        log = host.log("frame");
        frames = host.lasting("frame.count", AtomicLong::new);
    }

    synchronized void add(FrameStage stage, Owner owner) {
        stages = Stream.concat(Arrays.stream(stages), Stream.of(new Owned(stage, owner)))
                .sorted(Comparator.comparing(owned -> owned.stage().phase()))
                .toArray(Owned[]::new);
    }

    synchronized void remove(FrameStage stage) {
        stages = Arrays.stream(stages)
                .filter(other -> !other.stage().equals(stage))
                .toArray(Owned[]::new);
        reported.remove(stage);
    }

    void runFrame(long now) {
        deltaSeconds = previousNanos == 0 ? 0 : (now - previousNanos) / 1e9;
        previousNanos = now;
        frames.incrementAndGet();
        CallStack stack = CallStack.current();
        for (Owned owned : stages) {
            FrameStage stage = owned.stage();
            if (stage.phase() == FrameStage.Phase.CLEAN_UP) {
                // What mods have left for the end may use what such a stage releases.
                runCleanUps();
            }
            Stopwatch outer = stack.charge(owned.owner().stopwatch());
            try {
                stage.run(this);
            } catch (Throwable e) {
                // It would otherwise fill the log at the frame rate.
                if (reported.add(stage)) {
                    host.log(owned.owner().id())
                            .error("The frame stage " + stage.getClass().getName() + " failed", e);
                }
            } finally {
                stack.charge(outer);
            }
        }
        runCleanUps();
    }

    private void runCleanUps() {
        while (cleanUps.pollLast() instanceof Runnable cleanUp) {
            try {
                cleanUp.run();
            } catch (Throwable e) {
                log.error("A frame's clean-up failed", e);
            }
        }
    }

    long frameCount() {
        return frames.get();
    }

    @Override
    public long number() {
        return frames.get();
    }

    @Override
    public double deltaSeconds() {
        return deltaSeconds;
    }

    @Override
    public void atEnd(Runnable cleanUp) {
        if (!CallStack.current().isGameThread()) {
            throw new WrongThreadException("A Frame may be used only during the call that receives it");
        }
        cleanUps.add(cleanUp);
    }
}
