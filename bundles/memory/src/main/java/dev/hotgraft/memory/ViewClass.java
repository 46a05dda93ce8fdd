package dev.hotgraft.memory;

import dev.hotgraft.api.memory.Offset;
import dev.hotgraft.lib.crossing.Bits;
import dev.hotgraft.lib.crossing.Emit;
import dev.hotgraft.lib.crossing.GeneratedClass;
import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.call.Scalar;
import dev.hotgraft.spi.call.Signature;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Locale;

/** Generates the implementation of a view interface: one field for the address, and a load or store a method. */
public final class ViewClass {

    private static final String ADDRESS = "address";
    private static final MethodTypeDesc FROM_ADDRESS = MethodTypeDesc.of(ConstantDescs.CD_void, ConstantDescs.CD_long);

    /** Every view can make another of its class, which spares a reflective constructor call. */
    public interface Factory {
        Object viewAt(long address);
    }

    private ViewClass() {}

    static Factory define(Class<?> type) {
        GeneratedClass view = new GeneratedClass("View", type);
        ClassDesc self = view.name();
        Class<?> defined = view.define("view of " + type.getSimpleName(), members -> {
            members.withInterfaceSymbols(Emit.describe(type), Emit.describe(Factory.class));
            members.withField(ADDRESS, ConstantDescs.CD_long, ClassFile.ACC_PRIVATE | ClassFile.ACC_FINAL);
            GeneratedClass.addPlainConstructor(members);
            members.withMethodBody(
                    ConstantDescs.INIT_NAME,
                    FROM_ADDRESS,
                    ClassFile.ACC_PRIVATE,
                    code -> GeneratedClass.callSuper(code)
                            .aload(0)
                            .lload(1)
                            .putfield(self, ADDRESS, ConstantDescs.CD_long)
                            .return_());
            members.withMethodBody(
                    "viewAt",
                    MethodTypeDesc.of(ConstantDescs.CD_Object, ConstantDescs.CD_long),
                    ClassFile.ACC_PUBLIC,
                    code -> code.new_(self)
                            .dup()
                            .lload(1)
                            .invokespecial(self, ConstantDescs.INIT_NAME, FROM_ADDRESS)
                            .areturn());
            for (Method method : type.getMethods()) {
                if (Modifier.isAbstract(method.getModifiers())) {
                    addAccessor(members, self, method);
                }
            }
        });
        return (Factory) GeneratedClass.instantiate(defined);
    }

    private static void addAccessor(ClassBuilder members, ClassDesc self, Method method) {
        Signature signature = Signature.of(method);
        Offset offset = method.getAnnotation(Offset.class);
        boolean reads =
                signature.result() != Scalar.VOID && signature.parameters().isEmpty();
        boolean writes =
                signature.result() == Scalar.VOID && signature.parameters().size() == 1;
        if (offset == null || !(reads || writes)) {
            throw new IllegalArgumentException(method.getDeclaringClass().getName() + "." + method.getName()
                    + " must have an @Offset, and either return a field's value or take one");
        }
        members.withMethodBody(method.getName(), Emit.describe(signature.methodType()), ClassFile.ACC_PUBLIC, code -> {
            code.aload(0)
                    .getfield(self, ADDRESS, ConstantDescs.CD_long)
                    .loadConstant((long) offset.value())
                    .ladd();
            if (reads) {
                read(code, signature.result());
            } else {
                write(code, signature.parameters().getFirst());
            }
            code.return_(Emit.kindOf(signature.result()));
        });
    }

    private static void read(CodeBuilder code, Scalar field) {
        Scalar word = wordOf(field);
        Bits.emitFrom(
                Emit.call(code, RawMemory.class, "get" + accessorSuffix(word), word.javaType(), long.class), word);
        Bits.emitTo(code, field);
    }

    private static void write(CodeBuilder code, Scalar field) {
        Scalar word = wordOf(field);
        Bits.emitFrom(code.loadLocal(Emit.kindOf(field), code.parameterSlot(0)), field);
        Bits.emitTo(code, word);
        Emit.call(code, RawMemory.class, "put" + accessorSuffix(word), void.class, long.class, word.javaType());
    }

    /** The integer that is as wide as the field. */
    private static Scalar wordOf(Scalar field) {
        return switch (field) {
            case BOOLEAN -> Scalar.BYTE;
            case FLOAT -> Scalar.INT;
            case DOUBLE -> Scalar.LONG;
            default -> field;
        };
    }

    private static String accessorSuffix(Scalar word) {
        return word.name().charAt(0) + word.name().substring(1).toLowerCase(Locale.ROOT);
    }
}
