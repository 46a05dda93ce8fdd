package dev.hotgraft.owners;

import dev.hotgraft.api.Log;
import dev.hotgraft.spi.host.Host;
import org.osgi.service.component.ComponentContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ServiceScope;

/** Each mod's {@link Log}, under its ID. */
@Component(service = Log.class, scope = ServiceScope.BUNDLE)
public final class ModLog implements Log {

    private final Log log;

    @Activate
    public ModLog(ComponentContext context, @Reference Host host) {
        log = host.log(context.getUsingBundle().getSymbolicName());
    }

    @Override
    public void info(String message) {
        log.info(message);
    }

    @Override
    public void warn(String message) {
        log.warn(message);
    }

    @Override
    public void error(String message) {
        log.error(message);
    }

    @Override
    public void error(String message, Throwable cause) {
        log.error(message, cause);
    }
}
