package dev.hotgraft.spi.call;

import dev.hotgraft.api.memory.Pointer;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A struct that is passed by value, with the fields of those inside it spread out. */
public record Struct(int size, int alignment, List<Field> fields) implements NativeType {
    public static final int LARGEST = 256;

    public record Field(int offset, Scalar type) {}

    /**
     * Lays out a record as C would.
     *
     * @throws IllegalArgumentException if C has no such struct
     */
    public static Struct of(Class<?> type) {
        return of(type, 0);
    }

    private static Struct of(Class<?> type, int depth) {
        List<Field> fields = new ArrayList<>();
        int size = 0;
        int alignment = 1;
        for (RecordComponent component : depth < LARGEST ? type.getRecordComponents() : new RecordComponent[0]) {
            NativeType inner = component.getType().isRecord()
                    ? of(component.getType(), depth + 1)
                    : Scalar.of(
                            component.getType(),
                            component.getAccessor().isAnnotationPresent(Pointer.class),
                            type.getName() + "." + component.getName());
            int offset = aligned(size, inner.alignment());
            switch (inner) {
                case Scalar scalar -> fields.add(new Field(offset, scalar));
                case Struct struct ->
                    struct.fields().forEach(field -> fields.add(new Field(offset + field.offset(), field.type())));
            }
            size = offset + inner.size();
            alignment = Math.max(alignment, inner.alignment());
        }
        if (size == 0 || size > LARGEST || !Modifier.isPublic(type.getModifiers())) {
            throw new IllegalArgumentException(
                    type.getName() + " must be a public record of 1 to " + LARGEST + " bytes to stand for a struct");
        }
        return new Struct(aligned(size, alignment), alignment, List.copyOf(fields));
    }

    private static int aligned(int offset, int alignment) {
        return Math.ceilDiv(offset, alignment) * alignment;
    }

    /** How many registers or words of the stack it fills. */
    public int words() {
        return Math.ceilDiv(size, Long.BYTES);
    }

    @Override
    public String toString() {
        return fields.stream().map(field -> field.type().toString()).collect(Collectors.joining(",", "{", "}"));
    }
}
