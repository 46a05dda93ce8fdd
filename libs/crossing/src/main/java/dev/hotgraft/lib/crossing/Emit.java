package dev.hotgraft.lib.crossing;

import dev.hotgraft.spi.call.Scalar;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;

/** Short forms for the bytecode that the generators share. */
public final class Emit {

    private Emit() {}

    public static ClassDesc describe(Class<?> type) {
        return ClassDesc.ofDescriptor(type.descriptorString());
    }

    public static MethodTypeDesc describe(MethodType type) {
        return MethodTypeDesc.ofDescriptor(type.descriptorString());
    }

    public static MethodTypeDesc describe(Method method) {
        return describe(MethodType.methodType(method.getReturnType(), method.getParameterTypes()));
    }

    public static TypeKind kindOf(Scalar scalar) {
        return TypeKind.from(scalar.javaType());
    }

    /** Calls a static method. */
    public static CodeBuilder call(
            CodeBuilder code, Class<?> owner, String name, Class<?> result, Class<?>... parameters) {
        return code.invokestatic(describe(owner), name, describe(MethodType.methodType(result, parameters)));
    }

    /** Calls an instance method. */
    public static CodeBuilder callOn(
            CodeBuilder code, Class<?> owner, String name, Class<?> result, Class<?>... parameters) {
        MethodTypeDesc type = describe(MethodType.methodType(result, parameters));
        return owner.isInterface()
                ? code.invokeinterface(describe(owner), name, type)
                : code.invokevirtual(describe(owner), name, type);
    }
}
