package dev.hotgraft.lib.crossing;

import dev.hotgraft.spi.call.CallingConvention;
import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.call.Scalar;
import dev.hotgraft.spi.call.Signature;
import java.lang.classfile.CodeBuilder;

/** Bytecode that moves one signature's values in and out of a {@code struct call}, whose address is in a local. */
public record FrameCode(Signature signature, CallingConvention.Placement placement) {

    public static FrameCode of(Signature signature, CallingConvention convention) {
        return new FrameCode(signature, convention.place(signature));
    }

    /** Pushes the bits at an offset. */
    public static CodeBuilder read(CodeBuilder code, int frame, int offset) {
        return Emit.call(
                code.lload(frame).loadConstant((long) offset).ladd(),
                RawMemory.class,
                "getLong",
                long.class,
                long.class);
    }

    /** Writes the bits that {@code value} pushes. */
    public static void write(CodeBuilder code, int frame, int offset, Runnable value) {
        code.lload(frame).loadConstant((long) offset).ladd();
        value.run();
        Emit.call(code, RawMemory.class, "putLong", void.class, long.class, long.class);
    }

    /**
     * Writes the method's parameters from {@code first} on as the call's arguments.
     *
     * @param passingOn whether the frame holds a caller's arguments. A small integer that has not changed then keeps the
     *     bits above it, since the callee may rely on those and only the caller knew whether it is signed.
     */
    public void writeArguments(CodeBuilder code, int frame, int first, boolean passingOn) {
        for (int i = 0; i < signature.parameters().size(); i++) {
            Scalar scalar = signature.parameters().get(i);
            int slot = code.parameterSlot(first + i);
            int place = placement.parameters().get(i);
            write(code, frame, place, () -> {
                Bits.emitFrom(code.loadLocal(Emit.kindOf(scalar), slot), scalar);
                if (passingOn && (scalar == Scalar.BYTE || scalar == Scalar.SHORT)) {
                    read(code, frame, place).loadConstant(scalar == Scalar.BYTE ? 0xffL : 0xffffL);
                    Emit.call(code, Bits.class, "unlessSame", long.class, long.class, long.class, long.class);
                }
            });
        }
    }

    /** Returns the call's result from the method. */
    public void returnResult(CodeBuilder code, int frame) {
        if (signature.result() != Scalar.VOID) {
            Bits.emitTo(read(code, frame, placement.result()), signature.result());
        }
        code.return_(Emit.kindOf(signature.result()));
    }
}
