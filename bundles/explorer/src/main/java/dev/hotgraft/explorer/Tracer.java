package dev.hotgraft.explorer;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.GsonBuilder;
import dev.hotgraft.api.Log;
import dev.hotgraft.api.Registration;
import dev.hotgraft.api.hook.Hooks;
import dev.hotgraft.api.symbol.Symbols;
import dev.hotgraft.lib.files.SafeFiles;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.shell.CommandException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** The one trace that may run. Its file is written when it stops, and when the game ends. */
@Component(service = Tracer.class)
public final class Tracer {

    /** What the file holds. Functions that share a name share an entry. */
    record Report(Map<String, Long> calls, Map<String, String> refused) {}

    private final Log log;
    private final Symbols symbols;
    private final Hooks hooks;
    private final FrameClock clock;
    private final Registration flush;
    private volatile @Nullable Tally tally;
    private @Nullable Path file;

    @Activate
    public Tracer(
            @Reference Host host, @Reference Symbols symbols, @Reference Hooks hooks, @Reference FrameClock clock) {
        this.log = host.log("explorer");
        this.symbols = symbols;
        // First in line, so that a handler sees the calls which a mod skips, as a counter does.
        this.hooks = hooks.priority(Integer.MAX_VALUE);
        this.clock = clock;
        this.flush = host.on(Host.Event.FLUSH, this::saveQuietly);
    }

    @Deactivate
    void close() {
        flush.close();
        saveQuietly();
    }

    /** The one that is running, or that ran last. */
    @Nullable
    Tally latest() {
        return tally;
    }

    synchronized Tally start(String glob, boolean inJava, @Nullable Path out) {
        if (tally instanceof Tally running && running.isRunning()) {
            throw new CommandException("A trace is running. End it with `trace --stop` first.");
        }
        if (out != null && !canWrite(out)) {
            throw new CommandException(
                    "The trace could not be written to " + out + ". Name a file in a folder that you can write to.");
        }
        Tally started = new Tally(symbols.functions(glob), inJava, hooks, clock);
        tally = started;
        file = out;
        return started;
    }

    /** Its folder is made if need be. */
    private static boolean canWrite(Path file) {
        Path existing = file.getParent();
        while (existing != null && !Files.exists(existing)) {
            existing = existing.getParent();
        }
        return !Files.isDirectory(file)
                && existing != null
                && Files.isDirectory(existing)
                && Files.isWritable(existing);
    }

    synchronized Report stop() {
        if (!(tally instanceof Tally stopped) || (!stopped.isRunning() && file == null)) {
            throw new CommandException("No trace is running. Start one with `trace --out FILE GLOB`.");
        }
        stopped.stop();
        try {
            save();
        } catch (IOException e) {
            throw new CommandException("The trace has stopped, but " + file + " cannot be written (" + e
                    + "). Mend that, and stop it again.");
        }
        return reportOf(stopped);
    }

    private synchronized void saveQuietly() {
        try {
            save();
        } catch (IOException e) {
            log.error("The trace cannot be written to " + file, e);
        }
    }

    private void save() throws IOException {
        if (file != null && tally instanceof Tally current) {
            Report report = reportOf(current);
            String json = new GsonBuilder()
                    .disableHtmlEscaping()
                    .setPrettyPrinting()
                    .create()
                    .toJson(new TreeMap<>(Map.of("calls", report.calls(), "refused", report.refused())));
            SafeFiles.replace(file, (json + "\n").getBytes(UTF_8));
            file = null;
        }
    }

    /** The busiest come first. */
    private static Report reportOf(Tally tally) {
        Map<String, Long> calls = new LinkedHashMap<>();
        tally.counts().stream()
                .filter(count -> !tally.refused().containsKey(count.function().name()))
                .sorted(Comparator.comparingLong(Tally.Count::calls).reversed())
                .forEach(count -> calls.merge(count.function().name(), count.calls(), Long::sum));
        return new Report(calls, new TreeMap<>(tally.refused()));
    }
}
