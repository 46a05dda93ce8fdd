package dev.hotgraft.gamemaker.find;

import dev.hotgraft.spi.hook.Disassembler;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Questions about the runner's machine code, asked of its text so that the choice of registers does not matter. */
public record Code(Image image, Disassembler disassembler) {
    /** Where a 32-bit displacement leads that ends its instruction, in a copy of the code at an address. */
    static long targetOf(byte[] code, int at, long address) {
        int displacement =
                (code[at] & 0xff) | (code[at + 1] & 0xff) << 8 | (code[at + 2] & 0xff) << 16 | code[at + 3] << 24;
        return address + at + Integer.BYTES + displacement;
    }

    /** The start of a function, past a linker's jump to it and up to the padding after it. */
    List<Disassembler.Line> read(long function, int bytes) {
        List<Disassembler.Line> lines = disassembler.disassemble(function, bytes);
        if (!lines.isEmpty()
                && lines.getFirst().text().startsWith("jmp")
                && image.isCode(lines.getFirst().target())) {
            lines = disassembler.disassemble(lines.getFirst().target(), bytes);
        }
        return lines.stream().takeWhile(line -> !line.text().equals("int3")).toList();
    }

    static List<Disassembler.Line> untilReturn(List<Disassembler.Line> lines) {
        return lines.stream().takeWhile(line -> !line.text().startsWith("ret")).toList();
    }

    static boolean has(List<Disassembler.Line> lines, Pattern instruction) {
        return lines.stream().anyMatch(line -> instruction.matcher(line.text()).find());
    }

    /** The last of a run of calls is often a jump. */
    Optional<Long> firstCallee(long address, int bytes) {
        return disassembler.disassemble(address, bytes).stream()
                .filter(line -> line.text().startsWith("call") || line.text().startsWith("jmp"))
                .map(Disassembler.Line::target)
                .findFirst()
                .filter(image::isCode);
    }

    Set<Long> variablesIn(List<Disassembler.Line> lines) {
        return lines.stream()
                .map(Disassembler.Line::target)
                .filter(image::isWritable)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** The variables that instructions of this form use. */
    Set<Long> variablesIn(List<Disassembler.Line> lines, Pattern instruction) {
        return variablesIn(lines.stream()
                .filter(line -> instruction.matcher(line.text()).find())
                .toList());
    }
}
