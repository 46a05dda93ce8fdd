package dev.hotgraft.frame;

import dev.hotgraft.spi.frame.FrameStage;
import dev.hotgraft.spi.owner.Owners;
import org.osgi.framework.ServiceReference;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;

/** Hands the stages to the loop. It is apart from that, since a stage may itself need the loop before it can be made. */
@Component(
        immediate = true,
        service = {})
public final class StageBinder {

    private final Owners owners;
    private final Stages stages;

    @Activate
    public StageBinder(@Reference Owners owners, @Reference Stages stages) {
        this.owners = owners;
        this.stages = stages;
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    void addStage(FrameStage stage, ServiceReference<FrameStage> reference) {
        stages.add(stage, owners.of(reference.getBundle()));
    }

    void removeStage(FrameStage stage) {
        stages.remove(stage);
    }
}
