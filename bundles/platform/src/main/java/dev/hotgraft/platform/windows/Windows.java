package dev.hotgraft.platform.windows;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.hotgraft.api.memory.BadAddressException;
import dev.hotgraft.platform.Mapping;
import dev.hotgraft.platform.OperatingSystem;
import dev.hotgraft.platform.UnwindTable;
import dev.hotgraft.spi.call.CheckedMemory;
import dev.hotgraft.spi.call.NativeFunction;
import dev.hotgraft.spi.platform.CodeMemory;
import dev.hotgraft.spi.platform.LoadedModule;
import java.io.IOException;
import java.io.InputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Windows, or Wine. */
public final class Windows implements OperatingSystem {
    private static final Duration PATIENCE = Duration.ofSeconds(5);
    private static final long BETWEEN_LOOKS_NANOS = 200_000;
    private static final int MOST_THREADS = 16384;
    private static final List<String> UNDER_JAVA =
            List.of("kernel32.dll", "kernelbase.dll", "ucrtbase.dll", "vcruntime140.dll");

    private static final class Shim {
        static final NativeFunction THREAD_POSITIONS = NativeFunction.of("hotgraft.dll", "hotgraft_thread_positions");
    }

    @Override
    public List<Mapping> mappings(long from, long to) {
        return Pages.mappings(from, to);
    }

    @Override
    public List<Long> freePlaces(long from, long to, long size) {
        return Pages.freePlaces(from, to, size);
    }

    @Override
    public boolean mapAt(long address, long size) {
        return Pages.mapAt(address, size);
    }

    @Override
    public boolean protect(long start, long end, int protection) {
        return Pages.protect(start, end, protection);
    }

    @Override
    public UnwindTable unwindTable(long start, long end, long room) {
        return new FunctionTable(start, end, room);
    }

    @Override
    public boolean awaitThreadsClearOf(List<CodeMemory.Edit> edits) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment positions = arena.allocate(JAVA_LONG, MOST_THREADS);
            do {
                long count = Math.min(Shim.THREAD_POSITIONS.call(positions.address(), MOST_THREADS), MOST_THREADS);
                if (LongStream.range(0, count)
                        .noneMatch(thread -> isInside(positions.getAtIndex(JAVA_LONG, thread), edits))) {
                    return true;
                }
                LockSupport.parkNanos(BETWEEN_LOOKS_NANOS);
            } while (System.nanoTime() - deadline < 0);
        }
        return false;
    }

    private static boolean isInside(long position, List<CodeMemory.Edit> edits) {
        for (CodeMemory.Edit edit : edits) {
            if (position > edit.address() && position < edit.address() + edit.old().length) {
                return true;
            }
        }
        return false;
    }

    @Override
    public long executableStart() {
        return Kernel32.MODULE_HANDLE.call(0);
    }

    @Override
    public Collection<LoadedModule> modules() {
        return LoaderList.read();
    }

    /** Windows lets nobody write to a loaded file, but an updater may move it away and put another in its place. */
    @Override
    public boolean isReplaced(LoadedModule module) {
        try (InputStream file = Files.newInputStream(module.file())) {
            ByteBuffer headers =
                    ByteBuffer.wrap(file.readNBytes((int) Mapping.PAGE_BYTES)).order(ByteOrder.LITTLE_ENDIAN);
            int header = headers.getInt(0x3c);
            // The time that it was linked, the size of its code, its entry point and its own size.
            return IntStream.of(8, 28, 40, 80)
                    .anyMatch(field -> headers.getInt(header + field)
                            != (int) CheckedMemory.load(module.start() + header + field, Integer.BYTES));
        } catch (IOException | IndexOutOfBoundsException | BadAddressException _) {
            return true;
        }
    }

    /** Only an import that is bound at its first call needs this. */
    @Override
    public long resolveImport(LoadedModule importer, String name, String version, List<LoadedModule> loaded) {
        try (Arena arena = Arena.ofConfined()) {
            long library =
                    Kernel32.LOAD_LIBRARY.call(arena.allocateFrom(version).address());
            return library == 0
                    ? 0
                    : Kernel32.PROC_ADDRESS.call(
                            library,
                            name.startsWith(version + "#")
                                    ? Long.parseLong(name.substring(version.length() + 1))
                                    : arena.allocateFrom(name).address());
        }
    }

    @Override
    public boolean isUnderJava(LoadedModule module) {
        return UNDER_JAVA.stream().anyMatch(module::isCalled);
    }

    /** A DLL's own symbols always come first. */
    @Override
    public void loadPrivately(Path library) {}
}
