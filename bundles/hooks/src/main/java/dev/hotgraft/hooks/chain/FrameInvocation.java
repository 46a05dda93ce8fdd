package dev.hotgraft.hooks.chain;

import dev.hotgraft.api.hook.CallValue;
import dev.hotgraft.api.hook.Invocation;
import dev.hotgraft.api.hook.Registers;
import dev.hotgraft.lib.crossing.Bits;
import dev.hotgraft.lib.crossing.Codec;
import dev.hotgraft.lib.crossing.FrameCode;
import dev.hotgraft.lib.crossing.TextCodec;
import dev.hotgraft.lib.crossing.ViewCodec;
import dev.hotgraft.spi.call.Call;
import dev.hotgraft.spi.call.NativeLayout;
import dev.hotgraft.spi.call.NativeType;
import dev.hotgraft.spi.call.Scalar;
import dev.hotgraft.spi.call.Struct;
import dev.hotgraft.spi.memory.GameAccess;
import dev.hotgraft.spi.memory.View;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One call, as a handler before or after it sees it. A new result reaches the frame only once the handler has returned. */
final class FrameInvocation implements Invocation {
    private static final int RESULT = -1;

    private final Call call;
    private final FrameCode frameCode;
    private final GameAccess memory;
    private final boolean isBefore;
    private long resultBits;
    private @Nullable Object resultStruct;
    private boolean skipped;
    private boolean over;

    FrameInvocation(Call call, FrameCode frameCode, GameAccess memory, boolean isBefore, long resultBits) {
        this.call = call;
        this.frameCode = frameCode;
        this.memory = memory;
        this.isBefore = isBefore;
        this.resultBits = resultBits;
    }

    boolean isSkipped() {
        return skipped;
    }

    long resultBits() {
        return resultBits;
    }

    void finish() {
        over = true;
        if (resultStruct != null) {
            resultBits = Objects.requireNonNull(frameCode.resultCodec()).toResult(call, resultStruct);
        } else if (skipped && frameCode.signature().result() instanceof Struct) {
            throw new IllegalStateException(
                    "A function that returns a struct cannot be skipped without a result. Set one");
        }
    }

    void abandon() {
        over = true;
        skipped = false;
    }

    private Call call() {
        if (over) {
            throw new IllegalStateException("An Invocation may be used only in the handler that receives it");
        }
        return call;
    }

    @Override
    public CallValue argument(int index) {
        int count = frameCode.signature().parameters().size();
        if (index < 0 || index >= count) {
            throw new IndexOutOfBoundsException(frameCode.type().getSimpleName() + " has " + count
                    + " parameters, counted from 0, and none is " + index);
        }
        return new Item(index);
    }

    @Override
    public CallValue result() {
        return new Item(RESULT);
    }

    @Override
    public void skip() {
        call();
        if (!isBefore) {
            throw new IllegalStateException("A call that has been made cannot be skipped. Use hooks.before");
        }
        skipped = true;
    }

    @Override
    public long caller() {
        return call().word(NativeLayout.CALL_RETURN_ADDRESS);
    }

    @Override
    public Registers registers() {
        return new FrameRegisters(this::call, memory, false);
    }

    private final class Item implements CallValue {
        private final int index;

        Item(int index) {
            this.index = index;
        }

        private NativeType type() {
            return index == RESULT
                    ? frameCode.signature().result()
                    : frameCode.signature().parameters().get(index);
        }

        private Scalar scalar() {
            if (type() instanceof Scalar scalar && scalar != Scalar.VOID) {
                return scalar;
            }
            throw new IllegalStateException((index == RESULT ? "The result" : "Argument " + index) + " of "
                    + frameCode.type().getSimpleName() + " is " + type() + ", and not a number or a pointer");
        }

        private int offset() {
            return frameCode.placement().parameters().get(index).first();
        }

        private long bits() {
            Call current = call();
            return index == RESULT ? resultBits : current.word(offset());
        }

        private void setBits(long bits) {
            Call current = call();
            if (index == RESULT) {
                resultBits = bits;
                skipped = isBefore;
            } else {
                current.pass(offset(), bits, scalar().mask());
            }
        }

        @Override
        public long asLong() {
            return scalar().isFloating() ? (long) asDouble() : Bits.toLong(scalar(), bits());
        }

        @Override
        public double asDouble() {
            return scalar().isFloating() ? Bits.toDouble(scalar(), bits()) : (double) asLong();
        }

        @Override
        public <V> @Nullable V as(Class<V> wanted) {
            if (type() instanceof Struct) {
                Codec codec =
                        Objects.requireNonNull(index == RESULT ? frameCode.resultCodec() : frameCode.codec(index));
                return wanted.cast(
                        index != RESULT
                                ? codec.read(call())
                                : resultStruct != null ? resultStruct : codec.fromResult(call(), resultBits));
            }
            return wanted.cast(pointerCodec(wanted).fromResult(call(), asLong()));
        }

        private Codec pointerCodec(Class<?> target) {
            if (scalar() != Scalar.LONG) {
                throw new IllegalStateException(
                        frameCode.type().getSimpleName() + " has " + type() + " there, which is not a pointer");
            }
            int offset = index == RESULT ? 0 : offset();
            return target == String.class ? new TextCodec(offset, memory) : new ViewCodec(offset, target, memory);
        }

        @Override
        public void set(long value) {
            setBits(Bits.unbox(scalar(), value));
        }

        @Override
        public void set(double value) {
            setBits(Bits.unbox(scalar(), value));
        }

        @Override
        public void set(@Nullable Object value) {
            if (value instanceof Number || value instanceof Boolean) {
                setBits(Bits.unbox(scalar(), value));
            } else if (index != RESULT) {
                (type() instanceof Struct
                                ? Objects.requireNonNull(frameCode.codec(index))
                                : pointerCodec(classOf(value)))
                        .pass(call(), value);
            } else if (type() instanceof Struct) {
                setBits(resultBits);
                resultStruct = frameCode
                        .method()
                        .getReturnType()
                        .cast(Objects.requireNonNull(value, "A struct cannot be null"));
            } else {
                setBits(pointerCodec(classOf(value)).toResult(call(), value));
            }
        }

        private static Class<?> classOf(@Nullable Object value) {
            return value == null ? View.class : value.getClass();
        }
    }
}
