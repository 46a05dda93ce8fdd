package dev.hotgraft.hooks;

import dev.hotgraft.lib.crossing.Bits;
import dev.hotgraft.lib.crossing.Emit;
import dev.hotgraft.lib.crossing.FrameCode;
import dev.hotgraft.lib.crossing.GeneratedClass;
import dev.hotgraft.spi.call.Call;
import dev.hotgraft.spi.call.Scalar;
import dev.hotgraft.spi.call.Signature;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Generates the two ends of a chain, where values move between the stub's frame and Java's arguments.
 *
 * @param entry {@code (long frame)void}, which never throws
 * @param original the chain's last step
 */
record GateClass(MethodHandle entry, MethodHandle original) {

    private static final MethodType ENTRY = MethodType.methodType(void.class, long.class);
    private static final int PUBLIC_STATIC = ClassFile.ACC_PUBLIC | ClassFile.ACC_STATIC;

    static GateClass define(Gate gate, FrameCode frameCode, MethodHandle firstStep) {
        GeneratedClass ends = new GeneratedClass("Gate", null);
        UnaryOperator<CodeBuilder> loadGate = ends.constant(Gate.class, gate);
        UnaryOperator<CodeBuilder> loadFirstStep = ends.constant(MethodHandle.class, firstStep);
        Class<?> defined = ends.define(
                gate.function(),
                members -> members.withMethodBody(
                                "entry",
                                Emit.describe(ENTRY),
                                PUBLIC_STATIC,
                                code -> entry(code, frameCode, loadGate, loadFirstStep))
                        .withMethodBody(
                                "original",
                                Emit.describe(firstStep.type()),
                                PUBLIC_STATIC,
                                code -> original(code, frameCode, loadGate)));
        return new GateClass(
                GeneratedClass.staticMethod(defined, "entry", ENTRY),
                GeneratedClass.staticMethod(defined, "original", firstStep.type()));
    }

    private static void entry(
            CodeBuilder code,
            FrameCode frameCode,
            UnaryOperator<CodeBuilder> loadGate,
            UnaryOperator<CodeBuilder> loadFirstStep) {
        Signature signature = frameCode.signature();
        List<Integer> places = frameCode.placement().parameters();
        int frame = code.parameterSlot(0);
        int call = code.allocateLocal(TypeKind.REFERENCE);
        int result = code.allocateLocal(TypeKind.LONG);
        int[] arrived = new int[places.size()];

        Label start = code.aconst_null().astore(call).newBoundLabel();
        Emit.callOn(loadGate.apply(code).lload(frame), Gate.class, "enter", Call.class, long.class)
                .astore(call);
        loadFirstStep.apply(code).aload(call);
        for (int i = 0; i < arrived.length; i++) {
            arrived[i] = code.allocateLocal(TypeKind.LONG);
            Bits.emitTo(
                    FrameCode.read(code, frame, places.get(i)).dup2().lstore(arrived[i]),
                    signature.parameters().get(i));
        }
        Bits.emitFrom(Emit.invokeExact(code, Chain.stepType(signature)), signature.result());
        code.lstore(result);

        // A caller may rely on an argument register that the original leaves alone, so changed ones are put back.
        for (int i = 0; i < arrived.length; i++) {
            int bits = arrived[i];
            FrameCode.write(code, frame, places.get(i), () -> code.lload(bits));
        }
        if (signature.result() != Scalar.VOID) {
            FrameCode.write(code, frame, frameCode.placement().result(), () -> code.lload(result));
        }
        Emit.callOn(loadGate.apply(code).aload(call), Gate.class, "leave", void.class, Call.class)
                .return_();

        Label failed = code.newBoundLabel();
        loadGate.apply(code).swap().aload(call).lload(frame);
        Emit.callOn(code, Gate.class, "fail", void.class, Throwable.class, Call.class, long.class)
                .return_();
        code.exceptionCatchAll(start, failed, failed);
    }

    private static void original(CodeBuilder code, FrameCode frameCode, UnaryOperator<CodeBuilder> loadGate) {
        int call = code.parameterSlot(0);
        int frame = code.allocateLocal(TypeKind.LONG);
        code.aload(call)
                .getfield(Emit.describe(Call.class), "frame", ConstantDescs.CD_long)
                .lstore(frame);
        frameCode.writeArguments(code, frame, 1, true);
        Emit.callOn(loadGate.apply(code).aload(call), Gate.class, "callOriginal", void.class, Call.class);
        frameCode.returnResult(code, frame);
    }
}
