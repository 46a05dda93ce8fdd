package dev.hotgraft.shell;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.felix.service.command.CommandProcessor;
import org.apache.felix.service.command.CommandSession;
import org.apache.felix.service.command.Descriptor;
import org.osgi.framework.BundleContext;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;

/** One way to call a command, taken from its method. */
public record Usage(String command, String description) {

    static List<Usage> ofAll(BundleContext context) {
        List<Usage> usages = new ArrayList<>();
        try {
            ServiceReference<?>[] references =
                    context.getAllServiceReferences(null, "(" + CommandProcessor.COMMAND_FUNCTION + "=*)");
            for (ServiceReference<?> reference : references == null ? new ServiceReference<?>[0] : references) {
                Object commands = context.getService(reference);
                if (commands != null) {
                    Arrays.stream(commands.getClass().getMethods())
                            .filter(method -> method.isAnnotationPresent(Descriptor.class))
                            .forEach(method -> usages.add(of(method)));
                    context.ungetService(reference);
                }
            }
        } catch (InvalidSyntaxException e) {
            throw new IllegalStateException(e);
        }
        usages.sort(Comparator.comparing(Usage::command));
        return usages;
    }

    private static Usage of(Method method) {
        String parameters = Arrays.stream(method.getParameters())
                .filter(parameter -> parameter.getType() != CommandSession.class)
                .map(parameter -> " " + parameter.getName().toUpperCase(Locale.ROOT)
                        + (parameter.getType().isArray() ? "..." : ""))
                .collect(Collectors.joining());
        return new Usage(
                method.getName() + parameters,
                Objects.requireNonNull(method.getAnnotation(Descriptor.class)).value());
    }
}
