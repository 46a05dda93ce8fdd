package dev.hotgraft.frame;

import dev.hotgraft.api.Log;
import dev.hotgraft.api.Registration;
import dev.hotgraft.spi.call.CallStack;
import dev.hotgraft.spi.frame.FrameSource;
import dev.hotgraft.spi.frame.GameLoop;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.shell.StatusSection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/**
 * Gives the game thread's role to one thread at a time: the held main thread, then whichever the best source ticks
 * on, or a thread of its own if nothing ticks.
 */
@Component(
        immediate = true,
        service = {GameLoop.class, StatusSection.class})
public final class Loop implements GameLoop, StatusSection {

    // A game that has not ticked this long after its start probably never will.
    private static final long STAND_IN_AFTER_NANOS = TimeUnit.SECONDS.toNanos(3);
    private static final long LAST_FRAME_MILLIS = 500;

    private record Pause(Runnable stop, Runnable resume) {}

    private final Host host;
    private final Log log;
    private final Stages stages;
    private final WorkQueue queue = new WorkQueue();
    private final Sources sources = new Sources();
    private final List<CompletableFuture<?>> holds = new CopyOnWriteArrayList<>();
    private final List<Runnable> stopListeners = new CopyOnWriteArrayList<>();
    private final List<Pause> pauses = new CopyOnWriteArrayList<>();
    private final List<Registration> events;
    private final AtomicBoolean holdOver;
    private final Thread standIn =
            Thread.ofPlatform().name("hotgraft stand-in").daemon().unstarted(this::standIn);

    /** Held by the game thread while it does the work between two frames. */
    private final ReentrantLock turn = new ReentrantLock();

    private volatile @Nullable Thread held;
    private volatile long standInFrom;
    private volatile boolean closed;
    private volatile boolean paused;
    private volatile boolean hasWindow;

    @Activate
    public Loop(@Reference Host host, @Reference Stages stages) {
        this.host = host;
        this.log = host.log("frame");
        this.stages = stages;
        this.holdOver = host.lasting("frame.holdOver", AtomicBoolean::new);
        this.standInFrom = holdOver.get()
                ? System.nanoTime() + STAND_IN_AFTER_NANOS
                : host.launch().holdDeadline();
        this.events = List.of(host.on(Host.Event.HOLD, this::hold), host.on(Host.Event.STOP, this::stop));
        standIn.start();
    }

    @Deactivate
    void close() {
        closed = true;
        events.forEach(Registration::close);
        queue.close();
        LockSupport.unpark(standIn);
    }

    @Override
    public FrameSource openSource(String name, FrameSource.Rank rank) {
        Sources.Source source = new Sources.Source(name, rank);
        return new FrameSource() {
            @Override
            public void tick() {
                Loop.this.tick(source);
            }

            @Override
            public void close() {
                sources.retire(source);
                standInFrom = Math.max(standInFrom, System.nanoTime() + STAND_IN_AFTER_NANOS);
                LockSupport.unpark(standIn);
            }
        };
    }

    private void tick(Sources.Source source) {
        CallStack stack = CallStack.current();
        long now = System.nanoTime();
        if (closed || stack.isGameThread() || stack.isUnderOwnCall() || !sources.elect(source, now)) {
            return;
        }
        // The stand-in may be in the middle of a swap, and the game is not to wait for that.
        if (!turn.tryLock()) {
            return;
        }
        stack.setGameThread(true);
        try {
            if (paused && hasWindow) {
                paused = false;
                log.info("The game goes on in another window, so its mods start again.");
                pauses.forEach(pause -> pause.resume().run());
            }
            queue.drain();
            stages.runFrame(now);
        } catch (Throwable e) {
            log.error("A frame failed", e);
        } finally {
            endTurn(stack);
        }
    }

    private void endTurn(CallStack stack) {
        stack.setGameThread(false);
        turn.unlock();
    }

    private void asGameThread(Runnable work) {
        CallStack stack = CallStack.current();
        turn.lock();
        stack.setGameThread(true);
        try {
            work.run();
        } finally {
            endTurn(stack);
        }
    }

    @Override
    public CompletableFuture<@Nullable Void> betweenFrames(Runnable work) {
        CompletableFuture<@Nullable Void> done = queue.add(work);
        if (sources.elected() == null) {
            LockSupport.unpark(held);
            LockSupport.unpark(standIn);
        }
        return done;
    }

    @Override
    public long frameCount() {
        return stages.frameCount();
    }

    @Override
    public void holdUntil(CompletableFuture<?> done) {
        holds.add(done);
        var _ = done.whenComplete((_, _) -> LockSupport.unpark(held));
    }

    private void hold() {
        held = Thread.currentThread();
        long deadline = host.launch().holdDeadline();
        asGameThread(() -> {
            while (!holds.stream().allMatch(CompletableFuture::isDone)) {
                if (deadline - System.nanoTime() <= 0) {
                    log.warn("The game has waited long enough. The remaining mods start while it runs.");
                    break;
                }
                if (queue.isEmpty()) {
                    LockSupport.parkNanos(deadline - System.nanoTime());
                }
                queue.drain();
            }
        });
        held = null;
        holdOver.set(true);
        standInFrom = System.nanoTime() + STAND_IN_AFTER_NANOS;
        LockSupport.unpark(standIn);
    }

    private void standIn() {
        while (!closed) {
            long wait = standInFrom - System.nanoTime();
            if (queue.isEmpty() || sources.elected() != null) {
                LockSupport.park();
            } else if (wait > 0) {
                LockSupport.parkNanos(wait);
            } else {
                asGameThread(queue::drain);
            }
        }
    }

    @Override
    public Registration onStop(Runnable listener) {
        stopListeners.add(listener);
        return () -> stopListeners.remove(listener);
    }

    @Override
    public Registration onWindowClosed(Runnable stop, Runnable resume) {
        Pause pause = new Pause(stop, resume);
        pauses.add(pause);
        return () -> pauses.remove(pause);
    }

    @Override
    public void windowClosed() {
        CallStack stack = CallStack.current();
        if (closed || stack.isGameThread() || stack.isNested()) {
            return;
        }
        hasWindow = false;
        if (isAnotherThreadDrawing()) {
            betweenFrames(this::pause)
                    .copy()
                    .completeOnTimeout(null, LAST_FRAME_MILLIS, TimeUnit.MILLISECONDS)
                    .exceptionally(_ -> null)
                    .join();
        }
        // If that thread is in the middle of a frame, it may be waiting for this one.
        if (!paused && turn.tryLock()) {
            try {
                asGameThread(this::pause);
            } finally {
                turn.unlock();
            }
        }
    }

    private void pause() {
        if (!paused && !hasWindow) {
            paused = true;
            pauses.forEach(pause -> pause.stop().run());
        }
    }

    @Override
    public void windowOpened() {
        hasWindow = true;
    }

    private boolean isAnotherThreadDrawing() {
        return sources.thread() instanceof Thread drawing
                && drawing.isAlive()
                && !drawing.equals(Thread.currentThread());
    }

    private void stop() {
        closed = true;
        if (isAnotherThreadDrawing()) {
            log.info("The game is ending on another thread than the one that draws, so mods are not stopped.");
        } else {
            asGameThread(() -> stopListeners.forEach(Runnable::run));
        }
    }

    @Override
    public void report(Map<String, Object> status) {
        Sources.Source source = sources.elected();
        status.put("frames", stages.frameCount());
        status.put("frameSource", source == null ? "none" : source.name());
    }
}
