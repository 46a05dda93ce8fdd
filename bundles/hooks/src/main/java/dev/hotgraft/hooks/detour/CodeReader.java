package dev.hotgraft.hooks.detour;

import com.github.icedland.iced.x86.ConstantOffsets;
import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.dec.Decoder;
import dev.hotgraft.spi.hook.Disassembler;
import dev.hotgraft.spi.platform.CodeMemory;
import dev.hotgraft.spi.symbol.Atlas;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The one implementation of {@link Disassembler}.  */
@Component(service = Disassembler.class)
public final class CodeReader implements Disassembler {

    private static final int SHORT_REACH = 130;

    private final CodeMemory memory;
    private final Atlas atlas;

    @Activate
    public CodeReader(@Reference CodeMemory memory, @Reference Atlas atlas) {
        this.memory = memory;
        this.atlas = atlas;
    }

    @Override
    public List<Line> disassemble(long address, int bytes) {
        byte[] code = memory.read(address, bytes + Instructions.LONGEST);
        List<Line> lines = new ArrayList<>();
        for (Decoder decoder = new Decoder(64, code, address);
                decoder.getIP() < address + Math.min(bytes, code.length); ) {
            Instruction instruction = decoder.decode();
            ConstantOffsets operands = decoder.getConstantOffsets(instruction);
            int start = (int) (instruction.getIP() - address);
            String hex =
                    HexFormat.ofDelimiter(" ").withUpperCase().formatHex(code, start, start + instruction.getLength());
            String[] pattern = hex.split(" ", 0);
            long target = instruction.getNearBranchTarget();
            if (instruction.isIPRelativeMemoryOperand()) {
                target = instruction.ipRelativeMemoryAddress();
                Arrays.fill(pattern, operands.displacementOffset, operands.displacementOffset + Integer.BYTES, "??");
            } else if (target != 0) {
                Arrays.fill(pattern, operands.immediateOffset, pattern.length, "??");
            }
            lines.add(new Line(
                    instruction.getIP(),
                    instruction.getLength(),
                    hex,
                    String.join(" ", pattern),
                    Instructions.text(instruction),
                    target));
        }
        return lines;
    }

    @Override
    public List<Long> callersOf(long address) {

        // A neighbour may get there by a short jump.
        return Stream.concat(
                        atlas.branchesInto(new Atlas.Span(address, address + 1)).stream(),
                        LongStream.iterate(
                                        address - SHORT_REACH, near -> near <= address + SHORT_REACH, near -> near + 2)
                                .boxed())
                .flatMap(candidate -> atlas.functionAround(candidate).stream())
                .distinct()
                .sorted(Comparator.comparingLong(Atlas.Span::start))
                .flatMap(function -> Instructions.of(function, memory).stream()
                        .filter(instruction -> instruction.getNearBranchTarget() == address)
                        .filter(instruction -> function.start() != address || instruction.isCallNear()))
                .map(Instruction::getIP)
                .toList();
    }
}
