package dev.hotgraft.lib.crossing;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.spi.call.CallingConvention;
import dev.hotgraft.spi.call.Scalar;
import dev.hotgraft.spi.call.Signature;
import java.lang.classfile.ClassFile;
import java.lang.foreign.Arena;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class FrameCodeTest {

    private static Object randomValue(Scalar scalar, Random random) {
        return switch (scalar) {
            case BOOLEAN -> random.nextBoolean();
            case BYTE -> (byte) random.nextInt();
            case SHORT -> (short) random.nextInt();
            case INT -> random.nextInt();
            case LONG -> random.nextLong();
            case FLOAT -> (float) random.nextGaussian();
            default -> random.nextGaussian();
        };
    }

    /** Generates a method that writes its arguments to a frame, and reads one of them back as its result. */
    @Property(seed = "1", tries = 200)
    void anyArgumentOfAnySignatureComesBackFromTheFrame(@ForAll long seed) throws Throwable {
        Random random = new Random(seed);
        List<Scalar> parameters = random.ints(1 + random.nextInt(Signature.MOST_PARAMETERS), 1, Scalar.values().length)
                .mapToObj(index -> Scalar.values()[index])
                .toList();
        List<Integer> places = IntStream.range(0, parameters.size())
                .mapToObj(index -> index * Long.BYTES)
                .toList();
        int echoed = random.nextInt(parameters.size());
        FrameCode frameCode = new FrameCode(
                new Signature(parameters.get(echoed), parameters),
                new CallingConvention.Placement(places, places.get(echoed), 0));
        MethodType type = frameCode.signature().methodType().insertParameterTypes(0, long.class);
        Class<?> echo = new GeneratedClass("Echo", null)
                .define(
                        "test",
                        members -> members.withMethodBody(
                                "echo", Emit.describe(type), ClassFile.ACC_PUBLIC | ClassFile.ACC_STATIC, code -> {
                                    frameCode.writeArguments(code, code.parameterSlot(0), 1, random.nextBoolean());
                                    frameCode.returnResult(code, code.parameterSlot(0));
                                }));
        List<Object> arguments =
                parameters.stream().map(scalar -> randomValue(scalar, random)).toList();

        try (Arena arena = Arena.ofConfined()) {
            MethodHandle method = MethodHandles.insertArguments(
                    GeneratedClass.staticMethod(echo, "echo", type),
                    0,
                    arena.allocate(JAVA_LONG, places.size()).address());

            assertThat(method.invokeWithArguments(arguments)).isEqualTo(arguments.get(echoed));
        }
    }

    @Test
    void onlyTheLowByteDecidesABoolean() {
        assertThat(Bits.toBoolean(0xffffff00L)).isFalse();
        assertThat(Bits.toBoolean(2)).isTrue();
    }
}
