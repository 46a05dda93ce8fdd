package dev.hotgraft.platform.windows;

import dev.hotgraft.api.memory.BadAddressException;
import dev.hotgraft.spi.call.CheckedMemory;
import dev.hotgraft.spi.platform.LoadedModule;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The system's list of modules, read in place as {@code EnumProcessModules} does, which Wine makes very slow. */
final class LoaderList {
    private static final int MOST_MODULES = 4096;
    private static final int LOADER_IN_PROCESS_BLOCK = 0x18;
    private static final int LIST_IN_LOADER = 0x10;
    // In an entry, which begins with the address of the next.
    private static final int START = 0x30;
    private static final int SIZE = 0x40;
    private static final int FILE_BYTES = 0x48;
    private static final int FILE = 0x50;

    private LoaderList() {}

    /** Another thread may be changing the list, whose lock Java must not take. So it is read until it stays the same. */
    static List<LoadedModule> read() {
        List<LoadedModule> previous = List.of();
        while (true) {
            List<LoadedModule> modules = readOnce();
            if (modules.equals(previous)) {
                return modules;
            }
            previous = modules;
        }
    }

    private static List<LoadedModule> readOnce() {
        long head = CheckedMemory.pointerAt(Kernel32.PROCESS_BLOCK.call() + LOADER_IN_PROCESS_BLOCK) + LIST_IN_LOADER;
        List<LoadedModule> modules = new ArrayList<>();
        try {
            for (long entry = CheckedMemory.pointerAt(head);
                    entry != head && modules.size() < MOST_MODULES;
                    entry = CheckedMemory.pointerAt(entry)) {
                long start = CheckedMemory.pointerAt(entry + START);
                byte[] file = CheckedMemory.read(
                        CheckedMemory.pointerAt(entry + FILE),
                        (int) CheckedMemory.load(entry + FILE_BYTES, Short.BYTES) & 0xffff);
                modules.add(new LoadedModule(
                        Path.of(new String(file, StandardCharsets.UTF_16LE)),
                        start,
                        start + CheckedMemory.load(entry + SIZE, Integer.BYTES)));
            }
        } catch (BadAddressException | InvalidPathException _) {
            // An entry has been freed meanwhile.
        }
        return modules;
    }
}
