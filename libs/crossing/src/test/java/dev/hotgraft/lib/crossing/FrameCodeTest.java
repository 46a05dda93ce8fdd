package dev.hotgraft.lib.crossing;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.api.symbol.Convention;
import dev.hotgraft.spi.call.Call;
import dev.hotgraft.spi.call.CallStack;
import dev.hotgraft.spi.call.CallingConvention;
import dev.hotgraft.spi.call.NativeLayout;
import dev.hotgraft.spi.call.Signature;
import java.lang.classfile.ClassFile;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodType;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class FrameCodeTest {

    public record Inner(byte kind, float weight) {}

    public record Outer(boolean alive, Inner inner, short count, double luck) {}

    /** Gives each word of each value a register of its own. The result is wherever one of the arguments is. */
    private record Spread(int echoed) implements CallingConvention {
        @Override
        public Convention.Abi usual() {
            return Convention.Abi.SYSTEM_V;
        }

        @Override
        public Placement place(Signature signature) {
            AtomicInteger words = new AtomicInteger();
            List<Spot> spots = signature.parameters().stream()
                    .map(type -> new Spot(
                            Stream.generate(() -> words.getAndIncrement() * Long.BYTES)
                                    .limit(Math.ceilDiv(type.size(), Long.BYTES))
                                    .toList(),
                            false))
                    .toList();
            return new Placement(spots, spots.get(echoed), -1, 0);
        }
    }

    private static Object randomValue(int kind, Random random) {
        return switch (kind) {
            case 0 -> random.nextBoolean();
            case 1 -> (byte) random.nextInt();
            case 2 -> (short) random.nextInt();
            case 3 -> random.nextInt();
            case 4 -> random.nextLong();
            case 5 -> (float) random.nextGaussian();
            case 6 -> random.nextGaussian();
            default ->
                new Outer(
                        random.nextBoolean(),
                        new Inner((byte) random.nextInt(), random.nextFloat()),
                        (short) random.nextInt(),
                        random.nextDouble());
        };
    }

    private static Class<?> interfaceOf(MethodType type) {
        byte[] bytes = ClassFile.of()
                .build(
                        ClassDesc.of("Echo"),
                        members -> members.withFlags(
                                        ClassFile.ACC_PUBLIC | ClassFile.ACC_INTERFACE | ClassFile.ACC_ABSTRACT)
                                .withMethod(
                                        "call",
                                        Emit.describe(type),
                                        ClassFile.ACC_PUBLIC | ClassFile.ACC_ABSTRACT,
                                        _ -> {}));
        return new ClassLoader(FrameCodeTest.class.getClassLoader()) {
            Class<?> define() {
                return defineClass(null, bytes, 0, bytes.length);
            }
        }.define();
    }

    /** Generates a method that passes its arguments to a frame full of rubbish, and reads one back as its result. */
    @Property(seed = "1", tries = 200)
    void anyArgumentOfAnySignatureComesBackFromTheFrame(@ForAll long seed) throws ReflectiveOperationException {
        Random random = new Random(seed);
        List<Object> arguments = IntStream.range(0, 1 + random.nextInt(14))
                .mapToObj(_ -> randomValue(random.nextInt(8), random))
                .toList();
        int echoed = random.nextInt(arguments.size());
        MethodType type = MethodType.methodType(
                        arguments.get(echoed).getClass(),
                        arguments.stream().<Class<?>>map(Object::getClass).toList())
                .unwrap();
        FrameCode frameCode = new FrameCode(interfaceOf(type), new Spread(echoed), null);
        GeneratedClass echo = new GeneratedClass("Echo", frameCode.type());
        Call call = CallStack.current().push(1);
        Class<?> defined = echo.define("test", members -> {
            GeneratedClass.extend(members, Object.class);
            members.withMethodBody("call", frameCode.methodType(), ClassFile.ACC_PUBLIC, code -> {
                int local = code.allocateLocal(TypeKind.REFERENCE);
                echo.constant(Call.class, call).apply(code).astore(local);
                frameCode.passArguments(code, echo, local, random.nextBoolean());
                Emit.callOn(
                        code.aload(local)
                                .loadConstant(frameCode.placement().result().first()),
                        Call.class,
                        "word",
                        long.class,
                        int.class);
                frameCode.decodeResult(code, echo, local);
                frameCode.returnResult(code);
            });
        });
        try (Arena arena = Arena.ofConfined()) {
            long[] rubbish = random.longs(NativeLayout.CALL_STACK / Long.BYTES)
                    .map(word -> word & ~0xfeL)
                    .toArray();
            MemorySegment frame = arena.allocateFrom(JAVA_LONG, rubbish);
            call.frame = frame.address();
            call.copied = 0;

            assertThat(frameCode.method().invoke(GeneratedClass.instantiate(defined), arguments.toArray()))
                    .isEqualTo(arguments.get(echoed));

            call.undoTo(0);
            assertThat(frame.toArray(JAVA_LONG)).isEqualTo(rubbish);
        } finally {
            call.pop();
        }
    }

    @Test
    void onlyTheLowByteDecidesABoolean() {
        assertThat(Bits.toBoolean(0xffffff00L)).isFalse();
        assertThat(Bits.toBoolean(2)).isTrue();
    }
}
