package dev.hotgraft.platform.linux;

import dev.hotgraft.platform.Mapping;
import dev.hotgraft.platform.OperatingSystem;
import dev.hotgraft.platform.UnwindTable;
import dev.hotgraft.spi.platform.CodeMemory;
import dev.hotgraft.spi.platform.LoadedModule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Linux, by way of {@code /proc} and the C library. */
public final class Linux implements OperatingSystem {
    private static final long LOWEST_ADDRESS = 1 << 20;

    private final long beforeTheGame = System.currentTimeMillis() - TimeUnit.MINUTES.toMillis(1);

    @Override
    public List<Mapping> mappings(long from, long to) {
        return MapLine.between(from, to).stream().map(MapLine::asMapping).toList();
    }

    /** The heap and the stack grow into their gaps. */
    @Override
    public List<Long> freePlaces(long from, long to, long size) {
        List<Long> starts = new ArrayList<>();
        long gapStart = LOWEST_ADDRESS;
        String below = "";
        for (MapLine above : MapLine.between(0, to)) {
            if (above.start() - gapStart >= size) {
                if (!below.equals("[heap]")) {
                    starts.add(gapStart);
                }
                if (!above.file().equals("[stack]")) {
                    starts.add(above.start() - size);
                }
            }
            gapStart = Math.max(gapStart, above.end());
            below = above.file();
        }
        // The gap that reaches beyond those.
        if (to != Long.MAX_VALUE && !below.equals("[heap]")) {
            starts.add(gapStart);
        }
        return starts;
    }

    @Override
    public boolean mapAt(long address, long size) {
        return LibC.mapAt(address, size, Mapping.READ_WRITE);
    }

    @Override
    public boolean protect(long start, long end, int protection) {
        return LibC.protect(start, end, protection);
    }

    /** No unwinder meets a stub: an exception is caught below it, and goes on once it has left the stack. */
    @Override
    public UnwindTable unwindTable(long start, long end, long room) {
        return new UnwindTable() {};
    }

    @Override
    public boolean awaitThreadsClearOf(List<CodeMemory.Edit> edits) {
        return OtherThreads.awaitProgress();
    }

    @Override
    public long executableStart() {
        return LibC.executableStart();
    }

    @Override
    public boolean isUnderJava(LoadedModule module) {
        return module.name().startsWith("libc.so") || module.name().startsWith("ld-linux");
    }

    @Override
    public boolean isReplaced(LoadedModule module) {
        try {
            // Reading the map takes far longer than this, which rules out nearly every file.
            if (Files.getAttribute(module.file(), "unix:ctime") instanceof FileTime changed
                    && changed.toMillis() < beforeTheGame) {
                return false;
            }
        } catch (IOException _) {
            return true;
        }
        return MapLine.between(module.start(), module.start() + 1).stream().anyMatch(MapLine::deleted);
    }

    @Override
    public long resolveImport(LoadedModule importer, String name, String version, List<LoadedModule> loaded) {
        // An executable at a fixed address answers with its own stub for a function whose address it takes.
        return LongStream.concat(
                        LongStream.of(LibC.lookUp(null, name, version)),
                        Stream.concat(Stream.of(importer), loaded.stream())
                                .mapToLong(module -> LibC.lookUp(module.file(), name, version)))
                .filter(address -> address != 0 && !importer.contains(address))
                .findFirst()
                .orElse(0);
    }

    @Override
    public Collection<LoadedModule> modules() {
        Map<String, LoadedModule> images = new LinkedHashMap<>();
        Set<String> withCode = new HashSet<>();
        for (MapLine mapping : MapLine.all()) {
            if (!mapping.isPrivateFile()) {
                continue;
            }
            LoadedModule begun = images.get(mapping.file());
            if (begun != null && (mapping.fileOffset() != 0 || mapping.start() == begun.end())) {
                images.put(mapping.file(), new LoadedModule(begun.file(), begun.start(), mapping.end()));
            } else if (!withCode.contains(mapping.file())) {
                images.put(mapping.file(), new LoadedModule(Path.of(mapping.file()), mapping.start(), mapping.end()));
            }
            if (mapping.asMapping().isCode()) {
                withCode.add(mapping.file());
            }
        }
        images.keySet().retainAll(withCode);
        return images.values();
    }

    @Override
    public void loadPrivately(Path library) {
        LibC.openDeeply(library);
    }
}
