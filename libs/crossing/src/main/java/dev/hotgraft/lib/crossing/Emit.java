package dev.hotgraft.lib.crossing;

import dev.hotgraft.spi.call.Scalar;
import dev.hotgraft.spi.call.Signature;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodType;

/** Short forms for the bytecode that the generators share. */
public final class Emit {

    private Emit() {}

    public static ClassDesc describe(Class<?> type) {
        return ClassDesc.ofDescriptor(type.descriptorString());
    }

    public static MethodTypeDesc describe(MethodType type) {
        return MethodTypeDesc.ofDescriptor(type.descriptorString());
    }

    public static TypeKind kindOf(Scalar scalar) {
        return TypeKind.from(scalar.javaType());
    }

    /** Calls a static method. */
    public static CodeBuilder call(
            CodeBuilder code, Class<?> owner, String name, Class<?> result, Class<?>... parameters) {
        return code.invokestatic(describe(owner), name, describe(MethodType.methodType(result, parameters)));
    }

    /** Calls an instance method of a class. */
    public static CodeBuilder callOn(
            CodeBuilder code, Class<?> owner, String name, Class<?> result, Class<?>... parameters) {
        return code.invokevirtual(describe(owner), name, describe(MethodType.methodType(result, parameters)));
    }

    public static CodeBuilder invokeExact(CodeBuilder code, MethodType type) {
        return code.invokevirtual(ConstantDescs.CD_MethodHandle, "invokeExact", describe(type));
    }

    /** Pushes the game function's arguments, which are the method's parameters from {@code first} on. */
    public static CodeBuilder loadArguments(CodeBuilder code, Signature signature, int first) {
        for (int i = 0; i < signature.parameters().size(); i++) {
            code.loadLocal(kindOf(signature.parameters().get(i)), code.parameterSlot(first + i));
        }
        return code;
    }
}
