package dev.hotgraft.lib.crossing;

import dev.hotgraft.api.memory.Memory;
import dev.hotgraft.spi.call.Call;
import dev.hotgraft.spi.call.CallingConvention;
import dev.hotgraft.spi.call.CallingConvention.Placement;
import dev.hotgraft.spi.call.CallingConvention.Spot;
import dev.hotgraft.spi.call.NativeLayout;
import dev.hotgraft.spi.call.NativeType;
import dev.hotgraft.spi.call.Scalar;
import dev.hotgraft.spi.call.Signature;
import dev.hotgraft.spi.call.Struct;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One signature interface, and the bytecode that moves its values in and out of a {@link Call} that is in a local. */
public final class FrameCode {
    private final Class<?> type;
    private final Method method;
    private final Signature signature;
    private final Placement placement;
    private final List<@Nullable Codec> codecs = new ArrayList<>();
    private final @Nullable Codec resultCodec;

    /**
     * Works out where each value goes.
     *
     * @throws IllegalArgumentException if the interface has no native counterpart
     */
    public FrameCode(Class<?> type, CallingConvention convention, Memory memory) {
        this.type = type;
        this.method = Signature.methodOf(type);
        this.signature = Signature.of(method, convention.usual());
        this.placement = convention.place(signature);
        for (int i = 0; i < method.getParameterCount(); i++) {
            codecs.add(codecOf(
                    method.getParameterTypes()[i],
                    signature.parameters().get(i),
                    placement.parameters().get(i),
                    memory));
        }
        this.resultCodec = codecOf(method.getReturnType(), signature.result(), placement.result(), memory);
    }

    private @Nullable Codec codecOf(Class<?> javaType, NativeType nativeType, Spot spot, Memory memory) {
        if (nativeType instanceof Struct struct) {
            return new StructCodec(struct, new RecordFields(javaType), spot, placement.resultAddress());
        }
        if (javaType == String.class) {
            return new TextCodec(spot.first(), memory);
        }
        return javaType.isPrimitive()
                ? null
                : new ViewCodec(spot.first(), GeneratedClass.requirePublic(javaType), memory);
    }

    public Class<?> type() {
        return type;
    }

    public Method method() {
        return method;
    }

    public MethodTypeDesc methodType() {
        return Emit.describe(method);
    }

    public Signature signature() {
        return signature;
    }

    public Placement placement() {
        return placement;
    }

    /** Null for a number. */
    public @Nullable Codec codec(int parameter) {
        return codecs.get(parameter);
    }

    public @Nullable Codec resultCodec() {
        return resultCodec;
    }

    /** Pushes the arguments that the call holds. */
    public void readArguments(CodeBuilder code, GeneratedClass owner, int call) {
        for (int i = 0; i < codecs.size(); i++) {
            if (codecs.get(i) instanceof Codec codec) {
                owner.constant(Codec.class, codec).apply(code).aload(call);
                Emit.callOn(code, Codec.class, "read", Object.class, Call.class)
                        .checkcast(methodType().parameterType(i));
            } else {
                Bits.emitTo(word(code, call, placement.parameters().get(i).first()), (Scalar)
                        signature.parameters().get(i));
            }
        }
    }

    /** Pushes a word of the frame. A register is read from native memory only by the first link that wants it. */
    private static CodeBuilder word(CodeBuilder code, int call, int offset) {
        if (offset >= NativeLayout.CALL_STACK) {
            return Emit.callOn(code.aload(call).loadConstant(offset), Call.class, "word", long.class, int.class);
        }
        int index = offset / Long.BYTES;
        code.aload(call)
                .getfield(Emit.describe(Call.class), "copied", ConstantDescs.CD_long)
                .loadConstant(1L << index)
                .land()
                .lconst_0()
                .lcmp();
        code.ifThen(
                Opcode.IFEQ,
                first ->
                        Emit.callOn(first.aload(call).loadConstant(offset), Call.class, "copy", void.class, int.class));
        return code.aload(call)
                .getfield(Emit.describe(Call.class), "copies", Emit.describe(long[].class))
                .loadConstant(index)
                .laload();
    }

    /**
     * Makes the method's own parameters the call's arguments.
     *
     * @param passingOn whether the frame holds a caller's arguments, most of which will not have changed
     */
    public void passArguments(CodeBuilder code, GeneratedClass owner, int call, boolean passingOn) {
        for (int i = 0; i < codecs.size(); i++) {
            if (codecs.get(i) instanceof Codec codec) {
                owner.constant(Codec.class, codec).apply(code).aload(call).aload(code.parameterSlot(i));
                Emit.callOn(code, Codec.class, "pass", void.class, Call.class, Object.class);
            } else {
                passNumber(code, call, i, passingOn);
            }
        }
    }

    private void passNumber(CodeBuilder code, int call, int parameter, boolean passingOn) {
        Scalar scalar = (Scalar) signature.parameters().get(parameter);
        int offset = placement.parameters().get(parameter).first();
        int bits = code.allocateLocal(TypeKind.LONG);
        Bits.emitFrom(code.loadLocal(Emit.kindOf(scalar), code.parameterSlot(parameter)), scalar);
        code.lstore(bits);
        Label done = code.newLabel();
        if (passingOn) {
            word(code, call, offset)
                    .lload(bits)
                    .lxor()
                    .loadConstant(scalar.mask())
                    .land()
                    .lconst_0()
                    .lcmp()
                    .ifeq(done);
        }
        Emit.callOn(
                        code.aload(call).loadConstant(offset).lload(bits),
                        Call.class,
                        "change",
                        void.class,
                        int.class,
                        long.class)
                .labelBinding(done);
    }

    /** Turns the result's first word, which is on the operand stack, into the method's result. */
    public void decodeResult(CodeBuilder code, GeneratedClass owner, int call) {
        if (resultCodec == null) {
            Bits.emitTo(code, (Scalar) signature.result());
        } else {
            int bits = code.allocateLocal(TypeKind.LONG);
            owner.constant(Codec.class, resultCodec)
                    .apply(code.lstore(bits))
                    .aload(call)
                    .lload(bits);
            Emit.callOn(code, Codec.class, "fromResult", Object.class, Call.class, long.class)
                    .checkcast(methodType().returnType());
        }
    }

    /** The reverse. */
    public void encodeResult(CodeBuilder code, GeneratedClass owner, int call) {
        if (resultCodec == null) {
            Bits.emitFrom(code, (Scalar) signature.result());
        } else {
            owner.constant(Codec.class, resultCodec)
                    .apply(code)
                    .swap()
                    .aload(call)
                    .swap();
            Emit.callOn(code, Codec.class, "toResult", long.class, Call.class, Object.class);
        }
    }

    public CodeBuilder returnResult(CodeBuilder code) {
        return code.return_(TypeKind.from(method.getReturnType()));
    }
}
