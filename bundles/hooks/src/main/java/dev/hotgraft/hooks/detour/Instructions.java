package dev.hotgraft.hooks.detour;

import com.github.icedland.iced.x86.FlowControl;
import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.dec.Decoder;
import com.github.icedland.iced.x86.fmt.fast.FastFormatter;
import com.github.icedland.iced.x86.fmt.fast.FastStringOutput;
import dev.hotgraft.spi.platform.CodeMemory;
import dev.hotgraft.spi.symbol.Atlas;
import java.util.ArrayList;
import java.util.List;

/** What several classes ask of decoded code. */
final class Instructions {
    static final int LONGEST = 15;

    private Instructions() {}

    static List<Instruction> decode(byte[] code, long address) {
        List<Instruction> instructions = new ArrayList<>();
        for (Decoder decoder = new Decoder(64, code, address); decoder.getIP() < address + code.length; ) {
            instructions.add(decoder.decode());
        }
        return instructions;
    }

    static List<Instruction> of(Atlas.Span function, CodeMemory memory) {
        return decode(memory.read(function.start(), (int) (function.end() - function.start())), function.start());
    }

    static String text(Instruction instruction) {
        FastFormatter formatter = new FastFormatter();
        formatter.getOptions().setUseHexPrefix(true);
        formatter.getOptions().setUppercaseHex(false);
        formatter.getOptions().setSpaceAfterOperandSeparator(true);
        FastStringOutput text = new FastStringOutput();
        formatter.format(instruction, text);
        return text.toString();
    }

    static boolean fallsThrough(Instruction instruction) {
        return switch (instruction.getFlowControl()) {
            case FlowControl.RETURN,
                    FlowControl.UNCONDITIONAL_BRANCH,
                    FlowControl.INDIRECT_BRANCH,
                    FlowControl.EXCEPTION -> false;
            default -> true;
        };
    }

    static boolean isCall(Instruction instruction) {
        return instruction.isCallNear() || instruction.isCallNearIndirect();
    }
}
