package dev.hotgraft.explorer;

import dev.hotgraft.api.Registration;
import dev.hotgraft.api.frame.Frame;
import dev.hotgraft.spi.frame.FrameStage;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.osgi.service.component.annotations.Component;

/** Tells the counts that are being taken of each frame. */
@Component(service = {FrameClock.class, FrameStage.class})
public final class FrameClock implements FrameStage {
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();

    Registration onFrame(Runnable listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    @Override
    public Phase phase() {
        return Phase.INPUT;
    }

    @Override
    public void run(Frame frame) {
        listeners.forEach(Runnable::run);
    }
}
