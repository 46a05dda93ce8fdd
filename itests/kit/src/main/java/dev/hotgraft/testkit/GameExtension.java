package dev.hotgraft.testkit;

import java.util.Collections;
import java.util.Set;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.TestExecutionExceptionHandler;

/**
 * Gives each test a {@link Rig} as a parameter, and ends its games afterwards. All tests share one Xvfb, and those tagged {@code windows} or {@code gamemaker} one Wine. A failure
 * carries the end of the game's log and output.
 */
public final class GameExtension implements ParameterResolver, TestExecutionExceptionHandler {

    private static final ExtensionContext.Namespace NAMESPACE = ExtensionContext.Namespace.create(GameExtension.class);

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType() == Rig.class;
    }

    @Override
    public Rig resolveParameter(ParameterContext parameter, ExtensionContext context) {
        if (needsWine(context)) {
            Wine wine =
                    context.getRoot().getStore(NAMESPACE).getOrComputeIfAbsent(Wine.class, _ -> new Wine(), Wine.class);
            return context.getStore(NAMESPACE).getOrComputeIfAbsent(Rig.class, _ -> new Rig(wine), Rig.class);
        }
        Xvfb screen =
                context.getRoot().getStore(NAMESPACE).getOrComputeIfAbsent(Xvfb.class, _ -> new Xvfb(), Xvfb.class);
        return context.getStore(NAMESPACE).getOrComputeIfAbsent(Rig.class, _ -> new Rig(screen), Rig.class);
    }

    /** One run of a parameterized class does not have that class's tags. */
    private static boolean needsWine(ExtensionContext context) {
        return !Collections.disjoint(context.getTags(), Set.of("windows", "gamemaker"))
                || context.getParent().filter(GameExtension::needsWine).isPresent();
    }

    @Override
    public void handleTestExecutionException(ExtensionContext context, Throwable failure) throws Throwable {
        if (context.getStore(NAMESPACE).get(Rig.class) instanceof Rig rig) {
            AssertionError evidence = new AssertionError(rig.evidence());
            evidence.setStackTrace(new StackTraceElement[0]);
            failure.addSuppressed(evidence);
        }
        throw failure;
    }
}
