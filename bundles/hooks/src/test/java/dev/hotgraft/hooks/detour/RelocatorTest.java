package dev.hotgraft.hooks.detour;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.spi.call.NativeFunction;
import dev.hotgraft.spi.call.RawMemory;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Runs random functions on the processor, and then their relocated starts with the original ones destroyed. */
class RelocatorTest {
    private static final HexFormat HEX = HexFormat.ofDelimiter(" ");
    private static final int SIZE = 1 << 16;
    private static final int FUNCTION = 0x100;
    private static final int EXIT = 0x170;
    private static final int HELPER = 0x200;
    private static final int POINTER = 0x300;
    private static final int DATA = 0x308;
    private static final int CALLER = 0x400;
    private static final int MOVED = 0x8000;
    private static final MethodHandle CALL = Linker.nativeLinker()
            .downcallHandle(FunctionDescriptor.of(JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG));
    private static final MemorySegment PAGES =
            RawMemory.slice(NativeFunction.ofC("mmap").call(0, SIZE, 7, 0x22, -1, 0), SIZE);

    /** An instruction's bytes before and after a displacement that leads to a target, if it has one. */
    private record Form(String before, int width, int target, String after) {
        static Form of(String bytes) {
            return new Form(bytes, 0, 0, "");
        }

        void writeTo(ByteBuffer code) {
            code.put(HEX.parseHex(before));
            int distance = target - code.position() - width - HEX.parseHex(after).length;
            for (int i = 0; i < width; i++) {
                code.put((byte) (distance >> 8 * i));
            }
            code.put(HEX.parseHex(after));
        }
    }

    private static Form randomForm(Random random) {
        int condition = random.nextInt(16);
        return switch (random.nextInt(17)) {
            case 0 -> Form.of("48 01 f8"); // add rax, rdi
            case 1 -> Form.of("39 f7"); // cmp edi, esi
            case 2 -> Form.of("f5"); // cmc
            case 3 -> Form.of("48 11 f0"); // adc rax, rsi
            case 4 -> Form.of("97"); // xchg eax, edi
            case 5 -> new Form("48 03 05", 4, DATA, ""); // add rax, [rip + data]
            case 6 -> new Form("83 3d", 4, DATA, "07"); // cmp dword [rip + data], 7
            case 7 -> new Form("69 05", 4, DATA, "39 30 00 00"); // imul eax, [rip + data], 12345
            case 8 -> new Form("48 8d 05", 4, DATA, ""); // lea rax, [rip + data]
            case 9, 10 -> new Form("7" + Integer.toHexString(condition), 1, EXIT, "");
            case 11 -> new Form("0f 8" + Integer.toHexString(condition), 4, EXIT, "");
            case 12 -> new Form(List.of("e0", "e1", "e2", "e3", "67 e3", "eb").get(random.nextInt(6)), 1, EXIT, "");
            case 13 -> new Form("e8", 4, HELPER, "");
            case 14 -> new Form("ff 15", 4, POINTER, ""); // call [rip + pointer]
            case 15 -> Form.of(random.nextBoolean() ? "ff 54 24 08" : "ff d2"); // call [rsp + 8], call rdx
            default -> random.nextBoolean() ? new Form("e9", 4, EXIT, "") : new Form("ff 25", 4, POINTER, "");
        };
    }

    private static ByteBuffer program(Random random) {
        ByteBuffer code = PAGES.asByteBuffer().order(ByteOrder.LITTLE_ENDIAN);
        PAGES.fill((byte) 0xcc);
        code.position(FUNCTION);
        while (code.position() < FUNCTION + 16) {
            randomForm(random).writeTo(code);
        }
        code.put(HEX.parseHex("48 11 c8 c3")); // adc rax, rcx; ret
        code.put(EXIT, HEX.parseHex("48 19 c8 48 f7 d0 c3")); // sbb rax, rcx; not rax; ret
        code.put(HELPER, HEX.parseHex("48 03 04 24 c3")); // add rax, [rsp]; ret
        code.putLong(POINTER, PAGES.address() + HELPER).putLong(DATA, random.nextInt(15));
        // (function, a, b, count): push helper; rdx = helper; rax = 1; cmp edi, esi; call function; pop
        code.position(CALLER).put(HEX.parseHex("49 89 fb 48 89 f7 48 89 d6"));
        new Form("48 8b 15", 4, POINTER, "").writeTo(code);
        return code.put(HEX.parseHex("52 b8 01 00 00 00 39 f7 41 ff d3 5a c3"));
    }

    private static List<Long> results(int entry) throws Throwable {
        List<Long> results = new ArrayList<>();
        for (long[] arguments :
                new long[][] {{1, 2, 0}, {2, 1, 1}, {3, 3, 2}, {-1, 1, 1L << 32}, {Integer.MIN_VALUE, 7, 1}}) {
            results.add((long) CALL.invokeExact(
                    PAGES.asSlice(CALLER), PAGES.address() + entry, arguments[0], arguments[1], arguments[2]));
        }
        return results;
    }

    @Property(seed = "1", tries = 3000)
    void aRelocatedStartComputesWhatTheOriginalDoes(@ForAll long seed) throws Throwable {
        ByteBuffer code = program(new Random(seed));
        List<Long> expected = results(FUNCTION);
        byte[] function = new byte[EXIT - FUNCTION];
        code.get(FUNCTION, function);
        Displaced displaced;
        try {
            displaced = Displaced.atEntry(function, PAGES.address() + FUNCTION, function.length);
        } catch (Refusal refusal) {
            assertThat(refusal.getMessage()).containsAnyOf("a call would return", "too short");
            net.jqwik.api.Assume.that(false);
            return;
        }

        code.put(MOVED, Relocator.relocate(displaced, PAGES.address() + MOVED).code());
        PAGES.asSlice(FUNCTION, Displaced.JUMP_BYTES).fill((byte) 0xcc);

        assertThat(results(MOVED)).isEqualTo(expected);
    }
}
