package dev.hotgraft.platform;

import dev.hotgraft.platform.linux.Linux;
import dev.hotgraft.platform.windows.Windows;
import dev.hotgraft.spi.platform.CodeMemory;
import dev.hotgraft.spi.platform.LoadedModule;
import dev.hotgraft.spi.platform.Modules;
import dev.hotgraft.spi.platform.Os;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;

/** All that this bundle needs of Linux or Windows. {@link Modules} describes the methods that it has too. */
public interface OperatingSystem {

    static OperatingSystem current() {
        return Os.CURRENT == Os.WINDOWS ? new Windows() : new Linux();
    }

    /** Those that have an address in this range, from the lowest up. */
    List<Mapping> mappings(long from, long to);

    /** Where this many bytes could be mapped, at the ends of the gaps that have an address in the range, and maybe of others. */
    List<Long> freePlaces(long from, long to, long size);

    /** Maps fresh, writable pages exactly here, and returns false if anything is in the way. */
    boolean mapAt(long address, long size);

    /** Sets the protection of all pages that the range touches. */
    boolean protect(long start, long end, int protection);

    /** For the code in a range. It may use {@link UnwindTable#BYTES} at {@code room}, which is a little above. */
    UnwindTable unwindTable(long start, long end, long room);

    /** Waits until no other thread is past the first byte of an edit and before its end. Returns false if one stays. */
    boolean awaitThreadsClearOf(List<CodeMemory.Edit> edits);

    long executableStart();

    /** All of them, Java's and Hotgraft's too. */
    Collection<LoadedModule> modules();

    boolean isReplaced(LoadedModule module);

    long resolveImport(LoadedModule importer, String name, String version, List<LoadedModule> loaded);

    boolean isUnderJava(LoadedModule module);

    void loadPrivately(Path library);
}
