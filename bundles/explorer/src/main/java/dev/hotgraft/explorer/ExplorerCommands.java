package dev.hotgraft.explorer;

import dev.hotgraft.api.hook.Hooks;
import dev.hotgraft.api.symbol.Symbols;
import dev.hotgraft.api.symbol.Untyped;
import dev.hotgraft.api.symbol.Vtable;
import dev.hotgraft.spi.hook.VtableProfiler;
import dev.hotgraft.spi.shell.CommandException;
import dev.hotgraft.spi.shell.Commands;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.felix.service.command.CommandSession;
import org.apache.felix.service.command.Descriptor;
import org.apache.felix.service.command.annotations.GogoCommand;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The shell's way to explore. */
@Component(service = Commands.class)
@GogoCommand(
        scope = Commands.SCOPE,
        function = {"trace", "profile", "vtable", "where", "disassemble", "callers", "watch", "signature", "find"})
public final class ExplorerCommands implements Commands {
    private static final String TRACE_USAGE = "Usage: trace [--java] --out FILE GLOB\nUsage: trace --stop";
    private static final int WATCHED_CALLS = 10;
    private static final Duration WATCH_PATIENCE = Duration.ofSeconds(3);
    private static final int MOST_FOUND = 1000;

    record Started(
            int counting,
            int refused,
            double milliseconds,
            @Nullable String note) {}

    record Stopped(int functions, long called, long calls, int refused) {}

    record Place(String address, String place) {}

    record Method(int slot, String address, String place) {}

    private final Tracer tracer;
    private final Profiler profiler;
    private final Addresses addresses;
    private final CodeFacts facts;
    private final Symbols symbols;
    private final Hooks hooks;

    @Activate
    public ExplorerCommands(
            @Reference Tracer tracer,
            @Reference Profiler profiler,
            @Reference Addresses addresses,
            @Reference CodeFacts facts,
            @Reference Symbols symbols,
            @Reference Hooks hooks) {
        this.tracer = tracer;
        this.profiler = profiler;
        this.addresses = addresses;
        this.facts = facts;
        this.symbols = symbols;
        this.hooks = hooks;
    }

    @Descriptor("Counts the calls of the executable's functions: trace [--java] --out FILE GLOB, and then trace --stop")
    public Object trace(CommandSession session, String... options) {
        List<String> words = new ArrayList<>(List.of(options));
        if (words.equals(List.of("--stop"))) {
            Tracer.Report report = tracer.stop();
            Collection<Long> calls = report.calls().values();
            return new Stopped(
                    calls.size(),
                    calls.stream().filter(count -> count > 0).count(),
                    calls.stream().mapToLong(Long::longValue).sum(),
                    report.refused().size());
        }
        boolean inJava = words.remove("--java");
        int out = words.indexOf("--out");
        if (out < 0 || out + 1 == words.size() || words.size() != 3) {
            throw new CommandException(
                    TRACE_USAGE + (words.size() > 3 ? "\nPut the GLOB in quotes, or your shell expands it." : ""));
        }
        Path file = Path.of(String.valueOf(session.get(Commands.FOLDER)))
                .resolve(words.get(out + 1))
                .toAbsolutePath();
        long begun = System.nanoTime();
        Tally tally = tracer.start(words.get(out == 0 ? 2 : 0), inJava, file);
        double millis = (System.nanoTime() - begun) / 1e6;
        return new Started(
                tally.size(),
                tally.refused().size(),
                Profiler.rounded(millis),
                tally.size() + tally.refused().size() > 0
                        ? null
                        : "No function has such a name. In a stripped game, name some in a profile, or use watch or profile.");
    }

    @Descriptor("Counts the calls of each virtual method of an object, or of a class, for 1 to 60 seconds")
    public List<VtableProfiler.Slot> profile(String object, int seconds) {
        return profiler.start(addresses.vtable(object), seconds).join().slots();
    }

    @Descriptor("Ends the profile early: profile --stop")
    public List<VtableProfiler.Slot> profile(String stop) {
        if (!stop.equals("--stop")) {
            throw new CommandException("Usage: profile OBJECT SECONDS\nUsage: profile --stop");
        }
        return profiler.stop()
                .orElseThrow(() -> new CommandException("No profile is running."))
                .slots();
    }

    @Descriptor("Lists the virtual methods of an object, or of a class")
    public List<Method> vtable(String object) {
        Vtable table = addresses.vtable(object);
        return IntStream.range(0, table.length())
                .mapToObj(slot -> {
                    long address = table.method(slot, Untyped.class).address();
                    return new Method(slot, Addresses.hex(address), facts.describe(address));
                })
                .toList();
    }

    @Descriptor("Says which file and function an address is in")
    public Place where(String address) {
        return placeOf(addresses.parse(address));
    }

    private Place placeOf(long address) {
        return new Place(Addresses.hex(address), facts.describe(address));
    }

    @Descriptor("Shows the instructions from an address to the end of its function, without Hotgraft's changes")
    public List<CodeFacts.Listed> disassemble(String address) {
        return facts.disassemble(addresses.parse(address));
    }

    @Descriptor("Lists the direct calls of the function that an address is in")
    public List<String> callers(String address) {
        return facts.callers(facts.functionOf(addresses.parse(address)));
    }

    @Descriptor("Shows the next 10 calls of a function with their arguments, or as many as come in 3 seconds")
    public List<Watch.Seen> watch(String address) {
        long function = facts.functionOf(addresses.parse(address));
        try (Watch watch = Addresses.explaining(() -> new Watch(function, WATCHED_CALLS, symbols, hooks))) {
            watch.awaitFull(WATCH_PATIENCE);
            return watch.seen();
        }
    }

    @Descriptor("Gives the shortest signature that finds an address and no other")
    public String signature(String address) {
        return facts.signature(addresses.parse(address));
    }

    @Descriptor("Searches the executable: find bytes SIGNATURE, or find text WORDS for the functions that use a string")
    public List<Place> find(String kind, String... what) {
        if (!List.of("bytes", "text").contains(kind) || what.length == 0) {
            throw new CommandException("Usage: find bytes SIGNATURE\nUsage: find text WORDS");
        }
        String wanted = String.join(" ", what);
        List<Long> found = Addresses.explaining(
                () -> (kind.equals("bytes") ? symbols.matching(wanted) : symbols.mentioning(wanted)).all());
        if (found.size() > MOST_FOUND) {
            throw new CommandException("That is in " + found.size() + " places. Give more of it.");
        }
        return found.stream().map(this::placeOf).toList();
    }
}
