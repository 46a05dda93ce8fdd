package dev.hotgraft.owners;

import dev.hotgraft.spi.host.Host;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.service.log.Logger;
import org.osgi.service.log.LoggerFactory;

/**
 * Brings what a component throws to its owner.
 *
 * <p>Declarative Services calls constructors and bind and deactivate methods itself, and hands what they throw only
 * to the log service. So this is that service. It takes errors alone, and a proxy saves spelling out the forty
 * methods for everything else.
 */
final class ComponentErrors implements LoggerFactory {

    private final Function<Bundle, ModOwner> owners;
    private final Host host;

    ComponentErrors(Function<Bundle, ModOwner> owners, Host host) {
        this.owners = owners;
        this.host = host;
    }

    private void report(@Nullable Bundle bundle, Object[] arguments) {
        Object last = arguments[arguments.length - 1];
        if (bundle != null && last instanceof Throwable thrown) {
            owners.apply(bundle).componentFailed(unwrapped(thrown));
        } else {
            host.log(bundle == null ? "hotgraft" : bundle.getSymbolicName()).error(String.valueOf(arguments[0]));
        }
    }

    private static Throwable unwrapped(Throwable thrown) {
        boolean wrapper = thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
        return wrapper && thrown.getCause() != null ? unwrapped(thrown.getCause()) : thrown;
    }

    @Override
    public <L extends Logger> L getLogger(@Nullable Bundle bundle, String name, Class<L> type) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> switch (method.getName()) {
                    case "error" -> {
                        report(bundle, arguments);
                        yield null;
                    }
                    case "isErrorEnabled" -> true;
                    case "getName", "toString" -> name;
                    case "hashCode" -> System.identityHashCode(proxy);
                    default -> method.getReturnType() == boolean.class ? Boolean.FALSE : null;
                }));
    }

    @Override
    public <L extends Logger> L getLogger(String name, Class<L> type) {
        return getLogger(null, name, type);
    }

    @Override
    public <L extends Logger> L getLogger(Class<?> source, Class<L> type) {
        return getLogger(source.getName(), type);
    }

    @Override
    public Logger getLogger(String name) {
        return getLogger(name, Logger.class);
    }

    @Override
    public Logger getLogger(Class<?> source) {
        return getLogger(source, Logger.class);
    }
}
