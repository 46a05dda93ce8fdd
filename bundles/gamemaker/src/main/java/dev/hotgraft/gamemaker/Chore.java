package dev.hotgraft.gamemaker;

import dev.hotgraft.api.Registration;
import dev.hotgraft.api.frame.Frame;
import dev.hotgraft.spi.frame.FrameStage;
import org.osgi.framework.BundleContext;

/** Work for every frame. Each is a stage of its own, so that one's failure costs the others nothing. */
record Chore(Phase phase, Runnable work) implements FrameStage {
    static Registration register(BundleContext context, Phase phase, Runnable work) {
        return context.registerService(FrameStage.class, new Chore(phase, work), null)::unregister;
    }

    @Override
    public void run(Frame frame) {
        work.run();
    }
}
