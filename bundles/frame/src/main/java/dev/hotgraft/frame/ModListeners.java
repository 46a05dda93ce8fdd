package dev.hotgraft.frame;

import dev.hotgraft.api.frame.Frame;
import dev.hotgraft.api.frame.FrameListener;
import dev.hotgraft.spi.frame.FrameStage;
import dev.hotgraft.spi.owner.ModServices;
import dev.hotgraft.spi.owner.Owner;
import dev.hotgraft.spi.owner.Owners;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** The stage that calls the mods' {@link FrameListener}s, in the order in which the mods started. */
@Component(immediate = true, service = FrameStage.class)
public final class ModListeners implements FrameStage {

    private final ModServices<FrameListener> listeners;
    private final ModFrame modFrame = new ModFrame();

    @Activate
    public ModListeners(BundleContext context, @Reference Owners owners) {
        listeners = new ModServices<>(context, owners, FrameListener.class);
    }

    @Deactivate
    void close() {
        listeners.close();
    }

    @Override
    public Phase phase() {
        return Phase.UPDATE;
    }

    @Override
    public void run(Frame frame) {
        List<ModServices.Entry<FrameListener>> all = listeners.all();
        modFrame.frame = frame;
        long now = System.nanoTime();
        for (int i = 0; i < all.size(); i++) {
            Owner owner = all.get(i).owner();
            if (all.get(i).service() instanceof FrameListener listener) {
                modFrame.owner = owner;
                now = owner.callOnBudget("during a frame", modFrame, listener, now);
            }
        }
        modFrame.owner = null;
    }

    /** The frame as a mod sees it: what it leaves for the frame's end goes through its owner too. */
    private static final class ModFrame implements Consumer<FrameListener>, Frame {
        @Nullable
        Frame frame;

        @Nullable
        Owner owner;

        @Override
        public void accept(FrameListener listener) {
            listener.onFrame(this);
        }

        @Override
        public long number() {
            return Objects.requireNonNull(frame).number();
        }

        @Override
        public double deltaSeconds() {
            return Objects.requireNonNull(frame).deltaSeconds();
        }

        @Override
        public void atEnd(Runnable cleanUp) {
            Owner asker = Objects.requireNonNull(owner, "A Frame may be used only during the call that receives it");
            Objects.requireNonNull(frame).atEnd(() -> asker.run("at the end of a frame", cleanUp));
        }
    }
}
