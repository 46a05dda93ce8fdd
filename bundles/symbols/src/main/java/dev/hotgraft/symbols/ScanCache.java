package dev.hotgraft.symbols;

import dev.hotgraft.api.Log;
import dev.hotgraft.api.Registration;
import dev.hotgraft.api.symbol.AmbiguousSymbolException;
import dev.hotgraft.lib.binary.scan.BytePattern;
import dev.hotgraft.lib.binary.scan.PatternScan;
import dev.hotgraft.lib.files.SafeFiles;
import dev.hotgraft.spi.host.Host;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.TreeSet;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Scans files for signatures, and keeps the matches for this game and for later ones, under each file's hash. */
@Component(service = ScanCache.class)
public final class ScanCache {
    private static final String HASH = "hash";
    private static final int MOST_STORED_MATCHES = 100;
    private static final int MOST_STORED_SIGNATURES = 20_000;

    private final Path folder;
    private final Log log;
    private final Map<GameFile, Map<String, List<Long>>> known = new WeakHashMap<>();
    private final ExecutorService writer = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().name("hotgraft scan cache").daemon().factory());
    private final Registration flush;

    @Activate
    public ScanCache(@Reference Host host) {
        folder = host.launch().home().resolve("cache/signatures");
        log = host.log("symbols");
        flush = host.on(Host.Event.FLUSH, writer::close);
    }

    @Deactivate
    void close() {
        flush.close();
        writer.shutdown();
    }

    /** The distinct offsets that a pattern's matches stand for. If that takes a scan, it serves the others too. */
    synchronized List<Long> resolve(GameFile file, BytePattern pattern, List<BytePattern> others) {
        Map<String, List<Long>> matches = known.computeIfAbsent(file, this::load);
        Map<String, BytePattern> unknown = new LinkedHashMap<>();
        for (int i = -1; i < others.size(); i++) {
            BytePattern wanted = i < 0 ? pattern : others.get(i);
            if (!stillMatch(file, wanted, matches.get(wanted.toString()))) {
                unknown.put(wanted.toString(), wanted);
            }
        }
        if (!unknown.isEmpty()) {
            scan(file, List.copyOf(unknown.values()), matches);
        }
        List<Long> found = matches.getOrDefault(pattern.toString(), List.of());
        if (found.size() > PatternScan.MOST_MATCHES) {
            throw new AmbiguousSymbolException(file.name() + " has code like \"" + pattern + "\" in more than "
                    + PatternScan.MOST_MATCHES + " places. Give more of it");
        }
        Set<Long> results = new TreeSet<>();
        for (long match : found) {
            results.add(pattern.resolve(file.binary(), match));
        }
        return List.copyOf(results);
    }

    private static boolean stillMatch(GameFile file, BytePattern pattern, @Nullable List<Long> matches) {
        if (matches == null) {
            return false;
        }
        for (long match : matches) {
            if (!pattern.matches(file.binary().from(match), 0)) {
                return false;
            }
        }
        return true;
    }

    private void scan(GameFile file, List<BytePattern> patterns, Map<String, List<Long>> matches) {
        List<List<Long>> found = PatternScan.find(patterns, file.binary().code());
        for (int i = 0; i < patterns.size(); i++) {
            matches.put(patterns.get(i).toString(), found.get(i));
        }
        if (!writer.isShutdown()) {
            writer.execute(() -> store(file));
        }
    }

    private Path pathOf(GameFile file) {
        return folder.resolve(file.name() + ".properties");
    }

    private Map<String, List<Long>> load(GameFile file) {
        Map<String, List<Long>> matches = new ConcurrentHashMap<>();
        Properties stored = new Properties();
        try (InputStream in = Files.newInputStream(pathOf(file))) {
            stored.load(in);
            if (file.fingerprint().equals(stored.remove(HASH)) && stored.size() < MOST_STORED_SIGNATURES) {
                stored.forEach((pattern, offsets) -> {
                    List<Long> parsed = new ArrayList<>();
                    for (var words = new StringTokenizer((String) offsets, "[], "); words.hasMoreTokens(); ) {
                        parsed.add(Long.valueOf(words.nextToken()));
                    }
                    matches.put((String) pattern, parsed);
                });
            }
        } catch (IOException | IllegalArgumentException _) {
            // Absent or damaged, it only costs a scan.
            matches.clear();
        }
        return matches;
    }

    private void store(GameFile file) {
        Properties stored = new Properties();
        synchronized (this) {
            known.getOrDefault(file, Map.of()).forEach((pattern, offsets) -> {
                if (offsets.size() <= MOST_STORED_MATCHES) {
                    stored.setProperty(pattern, offsets.toString());
                }
            });
        }
        stored.setProperty(HASH, file.fingerprint());
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            stored.store(bytes, null);
            SafeFiles.replace(pathOf(file), bytes.toByteArray());
        } catch (IOException e) {
            log.warn("Signatures will be searched for again at the next start, since " + pathOf(file)
                    + " cannot be written: " + e);
        }
    }
}
