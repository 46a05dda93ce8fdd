package dev.hotgraft.symbols;

import dev.hotgraft.api.symbol.AmbiguousSymbolException;
import dev.hotgraft.lib.binary.Binary;
import dev.hotgraft.lib.binary.NameMap;
import dev.hotgraft.lib.binary.Symbol;
import dev.hotgraft.lib.binary.scan.BytePattern;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one profile calls things in the file that it fits. An entry that leads nowhere is reported and left out. */
final class ProfileNames {
    private final Map<String, List<Symbol>> byName = new LinkedHashMap<>();
    private final Map<Long, String> byOffset = new HashMap<>();

    ProfileNames(Profile profile, GameFile file, ScanCache scans, Consumer<String> report) {
        profile.map().ifPresent(name -> {
            try {
                NameMap.parse(profile.mapText().read(name), file.binary()).forEach(this::add);
            } catch (IOException e) {
                report.accept("names the map " + name + ", which " + e.getMessage());
            }
        });
        List<BytePattern> signatures = profile.entries().stream()
                .map(Profile.Entry::signature)
                .filter(Objects::nonNull)
                .toList();
        for (Profile.Entry entry : profile.entries()) {
            byName.remove(entry.name());
            List<Long> offsets;
            try {
                offsets = entry.signature() instanceof BytePattern signature
                        ? scans.resolve(file, signature, signatures)
                        : List.of(entry.address() - file.binary().shownBase());
            } catch (AmbiguousSymbolException e) {
                report.accept("has too short a signature for " + entry.name());
                continue;
            }
            signatures = entry.signature() == null ? signatures : List.of();
            if (offsets.size() != 1) {
                report.accept("has a signature for " + entry.name() + " that matches " + offsets.size()
                        + " places, and must match one");
            } else if (isPlausible(entry.kind(), offsets.getFirst(), file.binary())) {
                add(new Symbol(entry.name(), offsets.getFirst(), 0, entry.kind()));
            } else {
                report.accept(
                        "puts " + entry.name() + " where " + file.name()
                                + (entry.kind() == Symbol.Kind.DATA ? " has no data" : " begins no function")
                                + ". Give the address as `hotgraft symbols` would list it. Ghidra's is 0x100000 more in most Linux games, and a PE's ImageBase more");
            }
        }
    }

    private static boolean isPlausible(Symbol.Kind kind, long offset, Binary file) {
        return kind == Symbol.Kind.DATA
                ? offset >= 0 && offset < file.imageSize()
                : file.isCode(offset) && !file.isInsideFunction(offset);
    }

    private void add(Symbol symbol) {
        byName.computeIfAbsent(symbol.name(), _ -> new ArrayList<>()).add(symbol);
        byOffset.put(symbol.offset(), symbol.name());
    }

    List<Symbol> find(String name) {
        return byName.getOrDefault(name, List.of());
    }

    @Nullable
    String nameAt(long offset) {
        return byOffset.get(offset);
    }

    Stream<Symbol> all() {
        return byName.values().stream().flatMap(List::stream);
    }
}
