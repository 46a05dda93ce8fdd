package dev.hotgraft.hooks.detour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.dec.Decoder;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.From;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PrologueTest {

    private static final long ADDRESS = 0x5555_0000_1000L;
    private static final long ELSEWHERE = ADDRESS - 0x100_0000;

    private static Prologue prologue(String function, String after) throws Prologue.Refusal {
        HexFormat hex = HexFormat.ofDelimiter(" ");
        return Prologue.of(hex.parseHex(function + " " + after), ADDRESS, hex.parseHex(function).length);
    }

    private static List<Instruction> relocated(Prologue prologue) throws Prologue.Refusal {
        byte[] code = prologue.relocateTo(ELSEWHERE);
        assertThat(code.length).isLessThanOrEqualTo(Prologue.MOST_RELOCATED_BYTES);
        Decoder decoder = new Decoder(64, code, ELSEWHERE);
        List<Instruction> instructions = new ArrayList<>();
        while (decoder.getIP() < ELSEWHERE + code.length) {
            instructions.add(decoder.decode());
        }
        return instructions;
    }

    @Test
    void aCallReturnsIntoTheFunctionItself() throws Prologue.Refusal {
        // push rax; call +0x100; pop rcx; ret
        List<Instruction> moved = relocated(prologue("50 e8 00 01 00 00 59 c3", "cc"));

        long pushed = moved.get(2).getImmediate(1) << 32
                | Integer.toUnsignedLong((int) moved.get(1).getImmediate(0));
        assertThat(pushed).isEqualTo(ADDRESS + 6);
        assertThat(moved.getLast().getNearBranchTarget()).isEqualTo(ADDRESS + 6 + 0x100);
    }

    @Test
    void anIndirectCallDoesTooAndStillFindsItsTargetOnTheStack() throws Prologue.Refusal {
        // push rax; call [rsp + 0x78]; pop rcx; ret
        Instruction jump = relocated(prologue("50 ff 54 24 78 59 c3", "cc")).getLast();

        assertThat(jump.isJmpNearIndirect()).isTrue();
        assertThat(jump.getMemoryDisplacement64()).isEqualTo(0x80);
    }

    @Test
    void aShortFunctionMayBorrowPaddingButNotItsNeighbour() throws Prologue.Refusal {
        assertThat(relocated(prologue("c3", "0f 1f 44 00 00"))).hasSize(1);

        assertThatThrownBy(() -> prologue("c3", "90 55 48 89 e5")).hasMessageContainingAll("too short", "push rbp");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"31 c0 ff c0 39 f8 7c fa c3", "ff cf 90 90 90 75 f9 c3", "31 c0 85 ff 90 75 01 c3 ff cf eb f6"})
    void aLoopBackIntoTheJumpIsRefused(String function) {
        byte[] code = HexFormat.ofDelimiter(" ").parseHex(function);

        assertThatThrownBy(() -> Prologue.of(code, ADDRESS, code.length)).hasMessageContaining("branches back");
        assertThatThrownBy(() -> Prologue.of(code, ADDRESS, 0)).hasMessageContaining("branches back");
    }

    @Provide
    Arbitrary<String> instructions() {
        return Arbitraries.of(
                "55", // push rbp
                "48 89 e5", // mov rbp, rsp
                "f3 0f 1e fa", // endbr64
                "48 8b 05 10 20 00 00", // mov rax, [rip + 0x2010]
                "83 3d 10 20 00 00 07", // cmp dword [rip + 0x2010], 7
                "7c 70", // jl +0x70
                "0f 84 00 10 00 00"); // je +0x1000
    }

    @Property(seed = "1", tries = 300)
    void movedInstructionsMeanWhatTheyDid(@ForAll @Size(5) List<@From("instructions") String> function)
            throws Prologue.Refusal {
        Prologue prologue = prologue(String.join(" ", function), "c3");

        List<Instruction> moved = relocated(prologue);

        assertThat(moved.subList(0, moved.size() - 1))
                .map(PrologueTest::meaning)
                .isEqualTo(prologue.instructions().stream()
                        .map(PrologueTest::meaning)
                        .toList());
        assertThat(moved.getLast().getNearBranchTarget())
                .isEqualTo(prologue.resume())
                .isGreaterThanOrEqualTo(ADDRESS + Prologue.JUMP_BYTES);
    }

    private static List<Long> meaning(Instruction instruction) {
        return List.of(
                (long) instruction.getMnemonic(),
                instruction.getNearBranchTarget(),
                instruction.isIPRelativeMemoryOperand() ? instruction.ipRelativeMemoryAddress() : 0);
    }

    @Property(seed = "2", tries = 2000)
    void anyBytesAreMovedOrRefused(@ForAll long seed) {
        byte[] code = new byte[Prologue.LOOK_AHEAD];
        new Random(seed).nextBytes(code);
        try {
            assertThat(Prologue.of(code, ADDRESS, 0).relocateTo(ELSEWHERE).length)
                    .isBetween(1, Prologue.MOST_RELOCATED_BYTES);
        } catch (Prologue.Refusal refusal) {
            assertThat(refusal).hasMessageContaining(" at 0x");
        }
    }
}
