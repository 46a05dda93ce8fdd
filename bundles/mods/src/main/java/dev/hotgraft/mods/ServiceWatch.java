package dev.hotgraft.mods;

import dev.hotgraft.api.Registration;
import dev.hotgraft.spi.mods.AbsentServices;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.osgi.framework.AllServiceListener;
import org.osgi.framework.BundleContext;
import org.osgi.util.tracker.ServiceTracker;

/** Follows the services that come and go outside a swap, such as an engine's readiness. */
record ServiceWatch(BundleContext context) {
    /** Runs the trigger when a service changes that some mod holds or lacks, or the reason for one's absence does. */
    Registration onChange(Swapper swapper, BooleanSupplier isSwapping, Runnable trigger) {
        AllServiceListener listener = event -> {
            List<String> names = ModSet.namesOf(event.getServiceReference());
            Stream<Components> interested = Stream.concat(
                    swapper.current().all().stream().map(mod -> mod.components),
                    swapper.rejections().values().stream().map(Swapper.Rejection::components));
            boolean isReason = names.contains(AbsentServices.class.getName());
            if (!isSwapping.getAsBoolean()
                    && interested.anyMatch(components -> isReason
                            ? !components.missing().isEmpty()
                            : !Collections.disjoint(components.held(), names))) {
                trigger.run();
            }
        };
        context.addServiceListener(listener);
        return () -> context.removeServiceListener(listener);
    }

    /** What the bundle that could offer a service says of its absence. */
    Optional<AbsentServices.Absence> whyAbsent(String service) {
        ServiceTracker<AbsentServices, AbsentServices> offers =
                new ServiceTracker<>(context, AbsentServices.class, null);
        offers.open();
        try {
            return offers.getTracked().values().stream()
                    .flatMap(offer -> offer.whyAbsent(service).stream())
                    .findFirst();
        } finally {
            offers.close();
        }
    }
}
