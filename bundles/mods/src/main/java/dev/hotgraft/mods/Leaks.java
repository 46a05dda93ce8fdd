package dev.hotgraft.mods;

import dev.hotgraft.api.Log;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.osgi.framework.Bundle;
import org.osgi.framework.wiring.BundleWiring;

/**
 * Names the mods whose classes outlive them.
 *
 * <p>Only a full collection unloads classes, and forcing one would make a frame late. So a removed version is judged
 * after the next that happens anyway.
 */
final class Leaks {

    private static final Set<String> FULL_COLLECTORS = Set.of("MarkSweepCompact", "PS MarkSweep", "G1 Old Generation");
    private static final long NOT_YET_SEEN = Long.MAX_VALUE;

    private static final class Suspect {
        final String id;
        final WeakReference<ClassLoader> classes;
        long collectionsBefore = NOT_YET_SEEN;

        Suspect(String id, ClassLoader classes) {
            this.id = id;
            this.classes = new WeakReference<>(classes);
        }
    }

    private final Log log;
    private final List<Suspect> suspects = new ArrayList<>();
    private final Set<String> reported = new HashSet<>();

    Leaks(Log log) {
        this.log = log;
    }

    /** Call this just before the bundle is uninstalled. */
    void watch(Bundle mod) {
        BundleWiring wiring = mod.adapt(BundleWiring.class);
        if (wiring != null && wiring.getClassLoader() instanceof ClassLoader classes) {
            suspects.add(new Suspect(mod.getSymbolicName(), classes));
        }
    }

    /** Returns whether any are still to be judged. The first look only gives the framework time to let go. */
    boolean look() {
        long collections = ManagementFactory.getGarbageCollectorMXBeans().stream()
                .filter(collector -> FULL_COLLECTORS.contains(collector.getName()))
                .mapToLong(GarbageCollectorMXBean::getCollectionCount)
                .sum();
        suspects.removeIf(suspect -> suspect.classes.refersTo(null));
        for (Suspect suspect : suspects) {
            suspect.collectionsBefore = Math.min(suspect.collectionsBefore, collections);
            if (collections > suspect.collectionsBefore && reported.add(suspect.id)) {
                log.warn("An old version of " + suspect.id
                        + " is still in memory. Something of it is held by a thread that it "
                        + "started, a ThreadLocal, or another mod. Tell its author.");
            }
        }
        suspects.removeIf(suspect -> reported.contains(suspect.id));
        return !suspects.isEmpty();
    }
}
