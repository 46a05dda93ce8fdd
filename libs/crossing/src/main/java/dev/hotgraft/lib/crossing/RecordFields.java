package dev.hotgraft.lib.crossing;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** Takes a record apart into the numbers in it and in the records that it holds, and puts it together again. */
final class RecordFields {
    private final Constructor<?> constructor;
    private final List<Method> accessors = new ArrayList<>();
    private final Map<Method, RecordFields> inner = new HashMap<>();

    RecordFields(Class<?> type) {
        for (RecordComponent component : type.getRecordComponents()) {
            accessors.add(component.getAccessor());
            if (component.getType().isRecord()) {
                inner.put(accessors.getLast(), new RecordFields(component.getType()));
            }
        }
        constructor = reflect(() -> type.getConstructor(
                accessors.stream().map(Method::getReturnType).toArray(Class<?>[]::new)));
    }

    Object assemble(Iterator<Object> numbers) {
        Object[] components = accessors.stream()
                .map(accessor ->
                        inner.get(accessor) instanceof RecordFields fields ? fields.assemble(numbers) : numbers.next())
                .toArray();
        return reflect(() -> constructor.newInstance(components));
    }

    List<Object> spread(Object value) {
        List<Object> numbers = new ArrayList<>();
        for (Method accessor : accessors) {
            Object component = reflect(() -> accessor.invoke(value));
            numbers.addAll(
                    inner.get(accessor) instanceof RecordFields fields ? fields.spread(component) : List.of(component));
        }
        return numbers;
    }

    private interface Reflective<T> {
        T get() throws ReflectiveOperationException;
    }

    private static <T> T reflect(Reflective<T> access) {
        try {
            return access.get();
        } catch (ReflectiveOperationException e) {
            throw e.getCause() instanceof RuntimeException thrown ? thrown : new IllegalStateException(e);
        }
    }
}
