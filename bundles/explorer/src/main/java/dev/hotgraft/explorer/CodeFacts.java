package dev.hotgraft.explorer;

import dev.hotgraft.spi.hook.Disassembler;
import dev.hotgraft.spi.shell.CommandException;
import dev.hotgraft.spi.symbol.Atlas;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** What can be said of an address without running anything. */
@Component(service = CodeFacts.class)
public final class CodeFacts {
    private static final int BYTES_OUTSIDE_FUNCTIONS = 64;
    private static final int MOST_LISTED_BYTES = 64 << 10;
    private static final int LONGEST_SIGNATURE = 256;
    private static final int MOST_CALLERS_TRIED = 8;

    record Listed(String place, String bytes, String instruction, String refersTo) {}

    private final Atlas atlas;
    private final Disassembler disassembler;

    @Activate
    public CodeFacts(@Reference Atlas atlas, @Reference Disassembler disassembler) {
        this.atlas = atlas;
        this.disassembler = disassembler;
    }

    String describe(long address) {
        return atlas.describe(address);
    }

    long functionOf(long address) {
        return atlas.functionAround(address).map(Atlas.Span::start).orElse(address);
    }

    /** From the address to the end of its function. */
    List<Listed> disassemble(long address) {
        long bytes = atlas.functionAround(address)
                .map(function -> function.end() - address)
                .orElse((long) BYTES_OUTSIDE_FUNCTIONS);
        List<Disassembler.Line> lines = disassembler.disassemble(address, (int) Math.min(bytes, MOST_LISTED_BYTES));
        if (lines.isEmpty()) {
            throw new CommandException("The game has no memory at " + Addresses.hex(address) + ". For an RVA, write +"
                    + Addresses.hex(address) + ".");
        }
        return lines.stream()
                .map(line ->
                        new Listed(withoutName(line.address()), line.bytes(), withoutAddress(line), referent(line)))
                .toList();
    }

    private String withoutName(long address) {
        return atlas.describe(address).replaceFirst(" \\(.*", "");
    }

    /** Addresses differ from run to run. */
    private String withoutAddress(Disassembler.Line line) {
        return line.target() == 0
                ? line.text()
                : line.text()
                        .replaceFirst(
                                "0x0*" + Long.toHexString(line.target()),
                                Matcher.quoteReplacement(withoutName(line.target())));
    }

    /** Its name, or its text if it looks like a string. */
    private String referent(Disassembler.Line line) {
        String described = line.target() == 0 ? "" : atlas.describe(line.target());
        if (described.endsWith(")")) {
            return described.substring(described.indexOf(" (") + 2, described.length() - 1);
        }
        return line.text().startsWith("lea") ? Guess.textAt(line.target()).orElse("") : "";
    }

    List<String> callers(long address) {
        return disassembler.callersOf(address).stream().map(atlas::describe).toList();
    }

    /** The shortest that begins at the address. If none is unique there, the shortest that leads to it from a call. */
    String signature(long address) {
        if (atlas.functionAround(address).isEmpty()) {
            throw new CommandException(
                    atlas.describe(address) + " is in no function of the game's files, so it has no signature.");
        }
        return shortestAt(address, 1)
                .or(() -> disassembler.callersOf(address).stream()
                        .limit(MOST_CALLERS_TRIED)
                        .flatMap(call -> throughCall(call).stream())
                        .min(Comparator.comparingInt(String::length)))
                .orElseThrow(
                        () -> new CommandException(
                                "The code at " + atlas.describe(address) + " is the same as elsewhere for "
                                        + LONGEST_SIGNATURE
                                        + " bytes, and so is that of its callers. Find it by a string, a vtable or a profile."));
    }

    private Optional<String> throughCall(long call) {
        int length = disassembler.disassemble(call, 1).getFirst().length();
        return shortestAt(call, length)
                .filter(_ -> length > Integer.BYTES)
                .map(bytes -> bytes.replaceFirst("\\?\\? \\?\\? \\?\\? \\?\\?", "[$0]"));
    }

    private Optional<String> shortestAt(long address, int atLeast) {
        long end = atlas.functionAround(address).orElseThrow().end();
        // What follows the function would change with any other.
        List<String> bytes =
                disassembler
                        .disassemble(address, (int) Math.min(LONGEST_SIGNATURE, Math.max(end - address, 1)))
                        .stream()
                        .flatMap(line -> Stream.of(line.pattern().split(" ", 0)))
                        .toList();
        int length = Math.max(atLeast, atlas.longestMatchElsewhere(address, String.join(" ", bytes)) + 1);
        return length > bytes.size() ? Optional.empty() : Optional.of(String.join(" ", bytes.subList(0, length)));
    }
}
