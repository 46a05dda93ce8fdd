package dev.hotgraft.symbols;

import dev.hotgraft.lib.binary.Binary;
import dev.hotgraft.lib.binary.ClassTable;
import dev.hotgraft.lib.binary.Demangler;
import dev.hotgraft.lib.binary.Region;
import dev.hotgraft.lib.binary.Symbol;
import dev.hotgraft.spi.platform.LoadedModule;
import dev.hotgraft.spi.symbol.Atlas;
import java.lang.ref.SoftReference;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** The file of a loaded module, with what has been worked out from it so far. */
final class GameFile {
    private final LoadedModule module;
    private final Binary binary;
    private volatile boolean unloaded;
    private @Nullable Map<String, List<ClassTable>> classes;
    private @Nullable Map<Long, String> namesByOffset;
    private SoftReference<List<Symbol>> symbols = new SoftReference<>(null);
    private Atlas.@Nullable Code code;
    private @Nullable String sha256;
    private @Nullable String fingerprint;

    GameFile(LoadedModule module, Binary binary) {
        this.module = module;
        this.binary = binary;
    }

    LoadedModule module() {
        return module;
    }

    String name() {
        return module.name();
    }

    Binary binary() {
        return binary;
    }

    long addressOf(long offset) {
        return module.start() + offset;
    }

    long offsetOf(long address) {
        return address - module.start();
    }

    boolean isLoaded() {
        return !unloaded;
    }

    void markUnloaded() {
        unloaded = true;
    }

    synchronized List<Symbol> symbols() {
        List<Symbol> known = symbols.get();
        if (known == null) {
            known = binary.symbols();
            symbols = new SoftReference<>(known);
        }
        return known;
    }

    synchronized Atlas.Code code() {
        if (code == null) {
            List<Atlas.Span> spans = binary.code().stream()
                    .map(region -> new Atlas.Span(
                            addressOf(region.offset()),
                            addressOf(region.offset() + region.bytes().limit())))
                    .toList();
            code = () -> spans;
        }
        return code;
    }

    /** By their readable names, without spaces. */
    synchronized Map<String, List<ClassTable>> classes() {
        if (classes == null) {
            classes = binary.classTables().stream()
                    .collect(Collectors.groupingBy(
                            table -> Demangler.typeName(table.typeName()).replace(" ", "")));
        }
        return classes;
    }

    synchronized @Nullable String nameAt(long offset) {
        if (namesByOffset == null) {
            namesByOffset = new HashMap<>();
            for (Symbol symbol : symbols()) {
                namesByOffset.merge(symbol.offset(), symbol.name(), (one, other) -> one.startsWith("_") ? other : one);
            }
        }
        return namesByOffset.get(offset);
    }

    /** What profiles know a build by. */
    synchronized String sha256() {
        if (sha256 == null) {
            try {
                MessageDigest digest = MessageDigest.getInstance("SHA-256");
                digest.update(binary.content());
                sha256 = HexFormat.of().formatHex(digest.digest());
            } catch (NoSuchAlgorithmException e) {
                throw new IllegalStateException(e);
            }
        }
        return sha256;
    }

    /** A hash of its code that takes less time than a scan does, which SHA-256 does not. */
    synchronized String fingerprint() {
        if (fingerprint == null) {
            CRC32C checksum = new CRC32C();
            for (Region region : binary.code()) {
                checksum.update(region.bytes().duplicate());
            }
            fingerprint = binary.content().limit() + "-" + Long.toHexString(checksum.getValue());
        }
        return fingerprint;
    }
}
