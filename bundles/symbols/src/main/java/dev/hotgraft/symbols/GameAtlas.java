package dev.hotgraft.symbols;

import dev.hotgraft.lib.binary.Binary;
import dev.hotgraft.lib.binary.Demangler;
import dev.hotgraft.lib.binary.Region;
import dev.hotgraft.lib.binary.Symbol;
import dev.hotgraft.lib.binary.scan.BytePattern;
import dev.hotgraft.lib.binary.scan.References;
import dev.hotgraft.spi.platform.LoadedModule;
import dev.hotgraft.spi.symbol.Atlas;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The one implementation of {@link Atlas}. */
@Component(service = Atlas.class)
public final class GameAtlas implements Atlas {
    // The allocator calls these while it holds its lock, and Java could not run without that.
    private static final List<String> UNDER_THE_ALLOCATOR =
            List.of("brk", "sbrk", "mremap", "madvise", "__tls_get_addr");

    // All else goes through it, under locks of its own.
    private static final String WINDOWS_CORE = "ntdll.dll";

    private final GameFiles files;
    private final Names names;
    private @Nullable Set<String> importsOfJava;

    @Activate
    public GameAtlas(@Reference GameFiles files, @Reference Names names) {
        this.files = files;
        this.names = names;
    }

    @Override
    public Optional<Span> functionAround(long address) {
        return files.holding(address)
                .flatMap(file -> file.binary()
                        .functionAround(file.offsetOf(address))
                        .or(() -> bySymbol(file, file.offsetOf(address)))
                        .map(extent -> new Span(file.addressOf(extent.start()), file.addressOf(extent.end()))));
    }

    /** Code that was written by hand often has no unwind tables. */
    private Optional<Binary.Extent> bySymbol(GameFile file, long offset) {
        return names.all(file).stream()
                .filter(symbol -> symbol.kind() == Symbol.Kind.FUNCTION)
                .map(symbol -> new Binary.Extent(symbol.offset(), symbol.offset() + symbol.size()))
                .filter(extent -> extent.start() <= offset && offset < extent.end())
                .findFirst();
    }

    @Override
    public Code codeAround(long function) {
        return files.holding(function).map(GameFile::code).orElse(List::of);
    }

    @Override
    public String describe(long address) {
        GameFile file = files.holding(address).orElse(null);
        if (file == null) {
            return "0x" + Long.toHexString(address);
        }
        long offset = file.offsetOf(address);
        long start = file.binary().isCode(offset) && names.nameAt(file, offset) == null
                ? functionAround(address).map(Span::start).orElse(address)
                : address;
        String name = names.nameAt(file, file.offsetOf(start));
        String inside = start == address ? "" : "+0x" + Long.toHexString(address - start);
        return file.name() + "+0x" + Long.toHexString(offset)
                + (name == null ? "" : " (" + Demangler.symbol(name) + inside + ")");
    }

    @Override
    public List<Long> branchesInto(Span span) {
        return files.holding(span.start())
                .map(file ->
                        References.branchesInto(file.binary(), file.offsetOf(span.start()), file.offsetOf(span.end()))
                                .stream()
                                .map(file::addressOf)
                                .toList())
                .orElse(List.of());
    }

    @Override
    public int longestMatchElsewhere(long address, String signature) {
        GameFile file = files.holding(address).orElseThrow();
        BytePattern pattern = BytePattern.parse(signature);
        int longest = 0;
        for (Region region : file.binary().code()) {
            long own = file.offsetOf(address) - region.offset();
            for (int start = 0; start < region.bytes().limit(); start++) {
                longest = start == own ? longest : Math.max(longest, pattern.agreeing(region.bytes(), start));
            }
        }
        return longest;
    }

    @Override
    public boolean isNeededByJava(long address) {
        for (LoadedModule module : files.modules().loaded()) {
            if (module.contains(address)) {
                return module.isCalled(WINDOWS_CORE)
                        || (files.modules().isUnderJava(module)
                                && files.of(module).stream()
                                        .anyMatch(file -> importsOfJava().stream()
                                                .flatMap(name -> file.binary().find(name).stream())
                                                .anyMatch(symbol -> symbol.offset() == file.offsetOf(address))));
            }
        }
        return false;
    }

    private synchronized Set<String> importsOfJava() {
        if (importsOfJava == null) {
            Set<String> imports = new HashSet<>(UNDER_THE_ALLOCATOR);
            for (LoadedModule module : files.modules().ofJava()) {
                files.of(module).ifPresent(file -> file.binary().imports().forEach(used -> imports.add(used.name())));
            }
            importsOfJava = imports;
        }
        return importsOfJava;
    }
}
