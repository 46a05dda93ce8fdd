package dev.hotgraft.spi.call;

import dev.hotgraft.api.memory.Pointer;
import dev.hotgraft.api.symbol.Convention;
import dev.hotgraft.api.symbol.Variadic;
import dev.hotgraft.spi.memory.View;
import dev.hotgraft.spi.platform.Os;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** A native function's type. Two mods' interfaces for one function have equal signatures. */
public record Signature(Convention.Abi abi, NativeType result, List<NativeType> parameters, boolean variadic) {
    public static final int MOST_PARAMETERS = 32;

    /** How much of the stack passes through a hook on a variadic function, beyond what it declares. */
    public static final int VARIADIC_WORDS = 32;

    /** The most that any call takes of the stack. */
    public static final int MOST_STACK_WORDS = MOST_PARAMETERS * Struct.LARGEST / Long.BYTES + VARIADIC_WORDS;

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
     * @param usual the convention of a method that names none
     * @throws IllegalArgumentException if the method has no native counterpart
     */
    public static Signature of(Method method, Convention.Abi usual) {
        String where = method.getDeclaringClass().getName() + "." + method.getName();
        if (method.getParameterCount() > MOST_PARAMETERS) {
            throw new IllegalArgumentException(where + " has more than " + MOST_PARAMETERS + " parameters");
        }
        NativeType result = typeOf(method.getReturnType(), method, where);
        Convention.Abi abi = method.getAnnotation(Convention.class) instanceof Convention named ? named.value() : usual;
        return new Signature(
                abi == Convention.Abi.MICROSOFT_METHOD && result instanceof Scalar ? Convention.Abi.MICROSOFT : abi,
                result,
                Arrays.stream(method.getParameters())
                        .map(parameter -> typeOf(parameter.getType(), parameter, where))
                        .toList(),
                method.isAnnotationPresent(Variadic.class));
    }

    private static NativeType typeOf(Class<?> type, AnnotatedElement declaration, String where) {
        boolean pointer = declaration.isAnnotationPresent(Pointer.class);
        if (type == String.class || View.isView(type)) {
            return Scalar.LONG;
        }
        return type.isRecord() && !pointer ? Struct.of(type) : Scalar.of(type, pointer, where);
    }

    @Override
    public String toString() {
        return parameters.stream().map(Object::toString).collect(Collectors.joining(",", "(", variadic ? ",...)" : ")"))
                + result
                + (abi == Os.CURRENT.usualAbi() ? "" : " in the convention " + abi);
    }
}
