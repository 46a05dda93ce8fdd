package dev.hotgraft.boot;

import java.lang.reflect.Field;
import java.util.Map;
import org.apache.felix.framework.Felix;
import org.osgi.framework.BundleEvent;
import org.osgi.framework.SynchronousBundleListener;

/**
 * Closes a leak in Felix 7.0.5. Its service registry remembers every bundle that has ever used a service until that
 * service goes, and the loader's never do, so each reload would keep about 8 kB. No public call clears the entry.
 */
record UsageCountSweeper(Map<?, ?> usageCounts) implements SynchronousBundleListener {

    static UsageCountSweeper of(Felix felix) throws ReflectiveOperationException {
        return new UsageCountSweeper((Map<?, ?>) read(read(felix, "m_registry"), "m_inUseMap"));
    }

    private static Object read(Object object, String name) throws ReflectiveOperationException {
        Field field = object.getClass().getDeclaredField(name);
        field.setAccessible(true);
        return field.get(object);
    }

    @Override
    public void bundleChanged(BundleEvent event) {
        if (event.getType() == BundleEvent.UNINSTALLED) {
            usageCounts.remove(event.getBundle());
        }
    }
}
