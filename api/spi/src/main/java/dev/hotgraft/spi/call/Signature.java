package dev.hotgraft.spi.call;

import dev.hotgraft.api.memory.Pointer;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;

/** A native function's type. Two mods' interfaces for one function have equal signatures. */
public record Signature(Scalar result, List<Scalar> parameters) {

    public static final int MOST_PARAMETERS = 32;

    /**
     * The one abstract method of a signature interface.
     *
     * @throws IllegalArgumentException if the type is not such an interface
     */
    public static Method methodOf(Class<?> type) {
        List<Method> methods = Arrays.stream(type.getMethods())
                .filter(method -> Modifier.isAbstract(method.getModifiers()))
                .toList();
        if (!type.isInterface() || methods.size() != 1) {
            throw new IllegalArgumentException(
                    type.getName() + " must be an interface with one method to stand for a function");
        }
        return methods.getFirst();
    }

    /**
     * The signature that a method stands for.
     *
     * @throws IllegalArgumentException if the method has no native counterpart
     */
    public static Signature of(Method method) {
        String where = method.getDeclaringClass().getName() + "." + method.getName();
        if (method.getParameterCount() > MOST_PARAMETERS) {
            throw new IllegalArgumentException(where + " has more than " + MOST_PARAMETERS + " parameters");
        }
        return new Signature(
                Scalar.of(method.getReturnType(), method.isAnnotationPresent(Pointer.class), where),
                Arrays.stream(method.getParameters())
                        .map(parameter ->
                                Scalar.of(parameter.getType(), parameter.isAnnotationPresent(Pointer.class), where))
                        .toList());
    }

    public MethodType methodType() {
        return MethodType.methodType(
                result.javaType(),
                parameters.stream().<Class<?>>map(Scalar::javaType).toList());
    }

    @Override
    public String toString() {
        return methodType().toString();
    }
}
