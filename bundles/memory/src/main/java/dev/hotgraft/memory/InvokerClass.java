package dev.hotgraft.memory;

import dev.hotgraft.lib.crossing.Emit;
import dev.hotgraft.lib.crossing.FrameCode;
import dev.hotgraft.lib.crossing.GeneratedClass;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;
import java.lang.reflect.Method;
import java.util.function.UnaryOperator;

/** Generates the implementation of a signature interface that calls the game. */
final class InvokerClass {

    private InvokerClass() {}

    static <T> T instantiate(Class<T> type, Method method, FrameCode frameCode, OwnCall call) {
        GeneratedClass invoker = new GeneratedClass("Invoker", type);
        UnaryOperator<CodeBuilder> loadCall = invoker.constant(OwnCall.class, call);
        Class<?> defined = invoker.define("call of " + call.name(), members -> {
            GeneratedClass.addPlainConstructor(members);
            members.withMethodBody(
                    method.getName(), Emit.describe(frameCode.signature().methodType()), ClassFile.ACC_PUBLIC, code -> {
                        int frame = code.allocateLocal(TypeKind.LONG);
                        Emit.callOn(loadCall.apply(code), OwnCall.class, "begin", long.class)
                                .lstore(frame);
                        frameCode.writeArguments(code, frame, 0, false);
                        Emit.callOn(loadCall.apply(code).lload(frame), OwnCall.class, "make", void.class, long.class);
                        frameCode.returnResult(code, frame);
                    });
        });
        return type.cast(GeneratedClass.instantiate(defined));
    }
}
