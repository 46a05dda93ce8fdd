package dev.hotgraft.memory;

import dev.hotgraft.api.memory.Offset;
import dev.hotgraft.api.memory.Pointer;
import dev.hotgraft.lib.crossing.Bits;
import dev.hotgraft.lib.crossing.Emit;
import dev.hotgraft.lib.crossing.GeneratedClass;
import dev.hotgraft.spi.call.CheckedMemory;
import dev.hotgraft.spi.call.Scalar;
import dev.hotgraft.spi.memory.GameAccess;
import dev.hotgraft.spi.memory.View;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.function.ToIntFunction;

/** Generates the implementation of a view interface: a checked load or store for each method. */
final class ViewClass {
    private static final MethodType CONSTRUCTOR = MethodType.methodType(void.class, long.class, View.Bounds.class);

    private final GeneratedClass view;
    private final GameAccess memory;
    private final ToIntFunction<String> namedOffsets;

    private ViewClass(Class<?> type, GameAccess memory, ToIntFunction<String> namedOffsets) {
        this.view = new GeneratedClass("View", type);
        this.memory = memory;
        this.namedOffsets = namedOffsets;
    }

    /** Returns a view of nothing, which can make the others. */
    static View define(Class<?> type, GameAccess memory, ToIntFunction<String> namedOffsets) {
        ViewClass generator = new ViewClass(type, memory, namedOffsets);
        Class<?> defined = generator.view.define("view of " + type.getSimpleName(), members -> {
            generator.addConstructors(members);
            for (Method method : type.getMethods()) {
                if (Modifier.isAbstract(method.getModifiers())) {
                    generator.addAccessor(members, method);
                }
            }
        });
        return (View) GeneratedClass.instantiate(defined, 0L, null);
    }

    private void addConstructors(ClassBuilder members) {
        members.withSuperclass(Emit.describe(View.class));
        members.withMethodBody(
                ConstantDescs.INIT_NAME,
                Emit.describe(CONSTRUCTOR),
                ClassFile.ACC_PUBLIC,
                code -> construct(code.aload(0), Emit.describe(View.class)).return_());
        members.withMethodBody(
                "at",
                Emit.describe(CONSTRUCTOR.changeReturnType(View.class)),
                ClassFile.ACC_PUBLIC,
                code -> construct(code.new_(view.name()).dup(), view.name()).areturn());
    }

    private static CodeBuilder construct(CodeBuilder code, ClassDesc type) {
        return code.lload(1).aload(3).invokespecial(type, ConstantDescs.INIT_NAME, Emit.describe(CONSTRUCTOR));
    }

    private void addAccessor(ClassBuilder members, Method method) {
        String where = method.getDeclaringClass().getName() + "." + method.getName();
        Offset offset = method.getAnnotation(Offset.class);
        int indexes = offset != null && offset.stride() != 0 ? 1 : 0;
        boolean reads = method.getReturnType() != void.class;
        if (offset == null
                || method.getParameterCount() != indexes + (reads ? 0 : 1)
                || (indexes == 1 && method.getParameterTypes()[0] != int.class)) {
            throw new IllegalArgumentException(
                    where + " must have an @Offset, and either return a field's value or take one"
                            + (indexes == 1 ? ", after an int for the index" : ""));
        }
        Class<?> type = reads ? method.getReturnType() : method.getParameterTypes()[indexes];
        boolean pointer = method.isAnnotationPresent(Pointer.class)
                || (!reads && method.getParameters()[indexes].isAnnotationPresent(Pointer.class));
        long distance =
                (long) offset.value() + (offset.named().isEmpty() ? 0 : namedOffsets.applyAsInt(offset.named()));
        members.withMethodBody(method.getName(), Emit.describe(method), ClassFile.ACC_PUBLIC, code -> {
            Runnable pushOffset = () -> {
                code.loadConstant(distance);
                if (indexes == 1) {
                    code.iload(1)
                            .i2l()
                            .loadConstant((long) offset.stride())
                            .lmul()
                            .ladd();
                }
            };
            if (type == String.class || View.isView(type)) {
                accessObject(code, new ObjectField(type, pointer, memory), pushOffset, reads ? -1 : indexes, where);
            } else {
                accessNumber(code, Scalar.of(type, pointer, where), pushOffset, reads ? -1 : indexes);
            }
            code.return_(TypeKind.from(method.getReturnType()));
        });
    }

    /** Reads, unless {@code parameter} says which one holds a value to write. */
    private static void accessNumber(CodeBuilder code, Scalar field, Runnable pushOffset, int parameter) {
        code.aload(0);
        pushOffset.run();
        Emit.callOn(code.loadConstant(field.size()), View.class, "field", long.class, long.class, int.class)
                .loadConstant(field.size());
        if (parameter < 0) {
            Bits.emitTo(Emit.call(code, CheckedMemory.class, "load", long.class, long.class, int.class), field);
        } else {
            Bits.emitFrom(code.loadLocal(Emit.kindOf(field), code.parameterSlot(parameter)), field);
            Emit.call(code, CheckedMemory.class, "store", void.class, long.class, int.class, long.class);
        }
    }

    private void accessObject(CodeBuilder code, ObjectField field, Runnable pushOffset, int parameter, String where) {
        if (parameter >= 0 && !field.pointer()) {
            throw new IllegalArgumentException(
                    where + " would write a whole " + field.type().getSimpleName()
                            + " into the struct. Write its parts, or mark the field as a @Pointer");
        }
        view.constant(ObjectField.class, field).apply(code).aload(0);
        pushOffset.run();
        if (parameter < 0) {
            Emit.callOn(code, ObjectField.class, "read", Object.class, View.class, long.class)
                    .checkcast(Emit.describe(GeneratedClass.requirePublic(field.type())));
        } else {
            code.aload(code.parameterSlot(parameter));
            Emit.callOn(code, ObjectField.class, "write", void.class, View.class, long.class, Object.class);
        }
    }
}
