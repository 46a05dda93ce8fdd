package dev.hotgraft.gamemaker.find;

import dev.hotgraft.spi.call.CheckedMemory;
import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.hook.Disassembler;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the runner's unnamed helpers and variables by what compiled scripts most often use. All need a proof yet. */
public final class HelperSearch {
    /** The function that pushes on the collector's context stack, and the variable that says how deep that is. */
    public record ContextStack(long push, long depthAt) {}

    private static final int VOTERS = 1000;
    private static final int VOTER_BYTES = 2048;
    private static final int CANDIDATES = 64;
    private static final int PROLOGUES = 32;
    private static final int START_BYTES = 0x100;
    private static final int BUILTIN_BYTES = 0x200;
    private static final int FIRST_LINES = 12;

    private static final Pattern KIND_MASK = Pattern.compile(", 0xffffff$");
    private static final Pattern OWNED_FLAG = Pattern.compile("^test byte ptr \\[\\w+\\+0x8], 0x8$");
    private static final Pattern INDEXED_STORE = Pattern.compile("^mov \\[.*\\*8.*], r");
    private static final Pattern SUBTRACTION = Pattern.compile("^(dec|sub) |^add .*, 0xffffffff$|^lea e.*-0x1]");
    private static final Pattern CALL = Pattern.compile("^(call|jmp) ");
    private static final Pattern POINTER_STORE = Pattern.compile("^mov \\[\\w+], r(\\d+|[a-z]{2})$");
    private static final Pattern BYTE_READ = Pattern.compile(
            "^(cmp|test) byte |^movzx .*, byte |^(cmp|mov) ([a-d]l|[sd]il|r\\d+b), \\[|^cmp \\[\\w+], ([a-d]l|[sd]il|r\\d+b)$");

    private final Code code;
    private final List<Long> mostCalled;
    private final Map<Long, List<Disassembler.Line>> starts = new HashMap<>();
    private final List<Long> savedByScripts;

    /** Does all the slow work, so make it off the game thread. */
    public HelperSearch(Code code, FunctionTable functions) {
        this.code = code;
        this.mostCalled = mostCalledBy(functions.sample(VOTERS));
        mostCalled.forEach(helper -> starts.put(helper, code.read(helper, START_BYTES)));
        this.savedByScripts = storedByMost(functions.sample(PROLOGUES));
    }

    /** It goes by bytes, as chance finds do not add up. */
    private List<Long> mostCalledBy(List<Long> voters) {
        Map<Long, Integer> votes = new HashMap<>();
        byte[] bytes = new byte[VOTER_BYTES];
        for (long voter : voters) {
            for (int at = CheckedMemory.tryRead(voter, bytes) ? 0 : VOTER_BYTES;
                    at < VOTER_BYTES - Integer.BYTES;
                    at++) {
                if (bytes[at] == (byte) 0xe8 && code.image().isCode(Code.targetOf(bytes, at + 1, voter))) {
                    votes.merge(Code.targetOf(bytes, at + 1, voter), 1, Integer::sum);
                }
            }
        }
        return ranked(votes).limit(CANDIDATES).toList();
    }

    private static Stream<Long> ranked(Map<Long, Integer> votes) {
        return votes.entrySet().stream()
                .sorted(Map.Entry.<Long, Integer>comparingByValue().reversed())
                .map(Map.Entry::getKey);
    }

    private List<Long> storedByMost(List<Long> scripts) {
        Map<Long, Integer> votes = new HashMap<>();
        for (long script : scripts) {
            code.variablesIn(code.read(script, START_BYTES), POINTER_STORE)
                    .forEach(variable -> votes.merge(variable, 1, Integer::sum));
        }
        votes.values().removeIf(count -> 2 * count <= scripts.size());
        return ranked(votes).limit(2).toList();
    }

    private List<Disassembler.Line> startOf(long helper) {
        return Objects.requireNonNull(starts.get(helper));
    }

    /**
     * The function that drops a value's reference: it masks the kind of its one argument, and either is the most called of
     * all or tests the flag of an owned pointer. Only one is offered, since to call a wrong one could do harm.
     */
    public long free() {
        return mostCalled.stream()
                .filter(helper -> Code.has(startOf(helper), KIND_MASK)
                        && readsKindOf("rcx", helper)
                        && !readsKindOf("rdx", helper))
                .filter(helper -> helper.equals(mostCalled.getFirst()) || Code.has(startOf(helper), OWNED_FLAG))
                .findFirst()
                .orElseThrow(
                        () -> new Refusal("none of the " + mostCalled.size() + " most called functions looks like it"));
    }

    private boolean readsKindOf(String argument, long helper) {
        List<Disassembler.Line> lines =
                startOf(helper).stream().limit(FIRST_LINES).toList();
        StringJoiner holders = new StringJoiner("|").add(argument);
        for (Disassembler.Line line : lines) {
            if (line.text().matches("mov r\\w+, " + argument)) {
                holders.add(line.text().split("[ ,]", 0)[1]);
            }
        }
        return Code.has(lines, Pattern.compile("\\[(" + holders + ")\\+0xc]"));
    }

    /** One function does nothing but lower a variable, by which another stores a pointer. */
    public ContextStack contextStack() {
        for (long pop : mostCalled) {
            List<Disassembler.Line> lines = Code.untilReturn(startOf(pop));
            Set<Long> variables = code.variablesIn(lines);
            if (lines.size() <= FIRST_LINES
                    && variables.size() == 1
                    && Code.has(lines, SUBTRACTION)
                    && !Code.has(lines, CALL)) {
                long depthAt = variables.iterator().next();
                for (long push : mostCalled) {
                    List<Disassembler.Line> pushing = Code.untilReturn(startOf(push));
                    if (code.variablesIn(pushing).contains(depthAt) && Code.has(pushing, INDEXED_STORE)) {
                        return new ContextStack(push, depthAt);
                    }
                }
            }
        }
        throw new Refusal("no two of the " + mostCalled.size() + " most called functions look like a push and a pop");
    }

    /** The head of the call trace, and the owner of arrays where there is one: what most scripts set as they begin. */
    public List<Long> savedByScripts() {
        Refusal.unless(!savedByScripts.isEmpty(), "no variable is set by most scripts as they begin");
        return savedByScripts;
    }

    /** The bytes that both of these test. A second may be the switch for copy on write, which never changes. */
    public Set<Long> arrayFlags(Routine get, Routine set) {
        Set<Long> flags = code.variablesIn(code.read(get.address(), BUILTIN_BYTES), BYTE_READ);
        flags.retainAll(code.variablesIn(code.read(set.address(), BUILTIN_BYTES), BYTE_READ));
        flags.removeIf(flag -> RawMemory.getByte(flag) != 0);
        Refusal.unless(
                flags.size() == 1 || flags.size() == 2,
                get.name() + " and " + set.name() + " both test " + flags.size() + " bytes that are clear");
        return flags;
    }
}
