package dev.hotgraft.hooks.chain;

import dev.hotgraft.lib.crossing.Emit;
import dev.hotgraft.lib.crossing.FrameCode;
import dev.hotgraft.lib.crossing.GeneratedClass;
import dev.hotgraft.spi.call.Call;
import dev.hotgraft.spi.owner.Owner;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodType;

/**
 * Generates the subclass of {@link Around} for one interface of one mod. Each has a profile of its own, so the JIT
 * compiler sees one handler and one successor where it calls those, and can inline a whole chain.
 */
public final class AroundClass {
    private static final MethodType RUN = MethodType.methodType(long.class, Call.class);

    private final FrameCode frameCode;
    private final GeneratedClass generated;

    private AroundClass(FrameCode frameCode) {
        this.frameCode = frameCode;
        this.generated = new GeneratedClass("Hook", frameCode.type());
    }

    public static Class<?> define(FrameCode frameCode, Owner owner) {
        AroundClass code = new AroundClass(frameCode);
        return code.generated.define(owner.marker(), members -> {
            GeneratedClass.extend(members, Around.class);
            members.withMethodBody(
                    frameCode.method().getName(), frameCode.methodType(), ClassFile.ACC_PUBLIC, code::next);
            members.withMethodBody("run", Emit.describe(RUN), ClassFile.ACC_PUBLIC, code::run);
        });
    }

    private static int noteChanges(CodeBuilder code, int call) {
        int changes = code.allocateLocal(TypeKind.INT);
        code.aload(call)
                .getfield(Emit.describe(Call.class), "changes", ConstantDescs.CD_int)
                .istore(changes);
        return changes;
    }

    private void next(CodeBuilder code) {
        int call = code.allocateLocal(TypeKind.REFERENCE);
        Emit.callOn(code.aload(0), Around.class, "beginNext", Call.class).astore(call);
        int changes = noteChanges(code, call);
        frameCode.passArguments(code, generated, call);
        code.aload(0)
                .aload(0)
                .getfield(generated.name(), "downstream", Emit.describe(Step.class))
                .aload(call);
        Emit.callOn(code, Step.class, "run", long.class, Call.class).aload(call).iload(changes);
        Emit.callOn(code, Around.class, "endNext", long.class, long.class, Call.class, int.class);
        frameCode.decodeResult(code, generated, call);
        frameCode.returnResult(code);
    }

    private void run(CodeBuilder code) {
        int call = code.parameterSlot(0);
        int changes = noteChanges(code, call);
        ClassDesc type = Emit.describe(frameCode.type());
        code.aload(call).iconst_1().putfield(Emit.describe(Call.class), "awaited", ConstantDescs.CD_boolean);
        Label start = code.newBoundLabel();
        code.aload(0)
                .getfield(generated.name(), "handler", ConstantDescs.CD_Object)
                .checkcast(type);
        frameCode.readArguments(code, generated, call);
        code.invokeinterface(type, frameCode.method().getName(), frameCode.methodType());
        frameCode.encodeResult(code, generated, call);
        Label threw = code.lreturn().newBoundLabel();
        code.aload(0).swap().aload(call).iload(changes);
        Emit.callOn(code, Around.class, "recover", long.class, Throwable.class, Call.class, int.class)
                .lreturn();
        code.exceptionCatchAll(start, threw, threw);
    }
}
