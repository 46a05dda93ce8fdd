package dev.hotgraft.hooks.detour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DisplacedTest {
    private static final long ADDRESS = 0x5555_0000_1000L;
    private static final HexFormat HEX = HexFormat.ofDelimiter(" ");

    private static Displaced entryOf(String function, String after) throws Refusal {
        return Displaced.atEntry(HEX.parseHex(function + " " + after), ADDRESS, HEX.parseHex(function).length);
    }

    @Test
    void aShortFunctionMayBorrowPaddingButNotItsNeighbour() throws Refusal {
        assertThat(entryOf("c3", "0f 1f 44 00 00").instructions()).hasSize(1);
        assertThatThrownBy(() -> entryOf("c3", "90 55 48 89 e5")).hasMessageContainingAll("too short", "push rbp");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"31 c0 ff c0 39 f8 7c fa c3", "ff cf 90 90 90 75 f9 c3", "31 c0 85 ff 90 75 01 c3 ff cf eb f6"})
    void aLoopBackIntoTheJumpIsRefused(String function) {
        byte[] code = HEX.parseHex(function);
        assertThatThrownBy(() -> Displaced.atEntry(code, ADDRESS, code.length)).hasMessageContaining("branches back");
        assertThatThrownBy(() -> Displaced.atEntry(code, ADDRESS, 0)).hasMessageContaining("branches back");
    }

    @Test
    void whatAThreadCouldComeBackIntoIsRefused() {
        assertThatThrownBy(() -> entryOf("ff d7 48 ff c0 c3", "cc")).hasMessageContaining("a call would return");
        assertThatThrownBy(() -> entryOf("31 c0 0f 05 90 c3", "cc")).hasMessageContaining("asleep");
    }

    /** The quick look at the bytes must miss no branch that decoding finds. */
    @Property(seed = "1", tries = 2000)
    void aBranchOfAnyFormAndDistanceIsRefusedJustIfItLandsInTheJump(@ForAll long seed) {
        Random random = new Random(seed);
        byte[] opcode =
                HEX.parseHex(List.of("75", "eb", "e2", "e3", "e9", "0f 8c").get(random.nextInt(6)));
        boolean isLong = opcode.length > 1 || opcode[0] == (byte) 0xe9;
        int at = 5 + random.nextInt(isLong ? 70_000 : 110);
        int target = random.nextInt(-4, 9);
        int end = at + opcode.length + (isLong ? 4 : 1);
        ByteBuffer code = ByteBuffer.allocate(end + 4).order(ByteOrder.LITTLE_ENDIAN);
        Arrays.fill(code.array(), (byte) 0x90);
        code.put(at, opcode).putInt(at + opcode.length, target - end);

        Throwable refusal =
                org.assertj.core.api.Assertions.catchThrowable(() -> Displaced.atEntry(code.array(), ADDRESS, end));

        assertThat(refusal != null).isEqualTo(target >= 0 && target < Displaced.JUMP_BYTES);
    }

    @Property(seed = "2", tries = 5000)
    void anyBytesAreMovedWithinTheirRoomOrRefused(@ForAll long seed) {
        byte[] code = new byte[Displaced.LOOK_AHEAD];
        new Random(seed).nextBytes(code);
        try {
            Displaced displaced = Displaced.atEntry(code, ADDRESS, 0);
            assertThat(Relocator.relocate(displaced, ADDRESS - 0x100_0000).code().length)
                    .isBetween(1, Relocator.room(displaced));
        } catch (Refusal refusal) {
            assertThat(refusal).hasMessageContaining(" at 0x");
        }
    }
}
