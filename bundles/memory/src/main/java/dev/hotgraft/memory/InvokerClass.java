package dev.hotgraft.memory;

import dev.hotgraft.lib.crossing.Emit;
import dev.hotgraft.lib.crossing.FrameCode;
import dev.hotgraft.lib.crossing.GeneratedClass;
import dev.hotgraft.spi.call.Call;
import java.lang.classfile.ClassFile;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;

/** Generates the implementation of a signature interface that calls the game. One class serves all functions. */
final class InvokerClass {
    private static final String CALL = "call";

    private InvokerClass() {}

    static Class<?> define(FrameCode frameCode) {
        GeneratedClass invoker = new GeneratedClass("Invoker", frameCode.type());
        return invoker.define("call of " + frameCode.type().getSimpleName(), members -> {
            invoker.addFieldWithConstructor(members, CALL, OwnCall.class);
            members.withMethodBody(frameCode.method().getName(), frameCode.methodType(), ClassFile.ACC_PUBLIC, code -> {
                int own = code.allocateLocal(TypeKind.REFERENCE);
                int call = code.allocateLocal(TypeKind.REFERENCE);
                code.aload(0)
                        .getfield(invoker.name(), CALL, Emit.describe(OwnCall.class))
                        .dup()
                        .astore(own);
                Emit.callOn(code, OwnCall.class, "begin", Call.class).astore(call);
                Label start = code.newBoundLabel();
                frameCode.passArguments(code, invoker, call, false);
                Emit.callOn(code.aload(own).aload(call), OwnCall.class, "make", long.class, Call.class);
                frameCode.decodeResult(code, invoker, call);
                Label end = code.newBoundLabel();
                frameCode.returnResult(Emit.callOn(code.aload(call), Call.class, "pop", void.class));
                Label threw = code.newBoundLabel();
                Emit.callOn(code.aload(call), Call.class, "pop", void.class).athrow();
                code.exceptionCatchAll(start, end, threw);
            });
        });
    }
}
