package dev.hotgraft.memory;

import dev.hotgraft.spi.host.Host;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Memory that is never freed, found again by its name or its text. It outlives this bundle. */
final class LastingMemory {
    private static final int ALIGNMENT = 16;

    private final Map<String, MemorySegment> named;
    private final Map<String, Long> texts;

    LastingMemory(Host host, String mod) {
        named = host.lasting("memory.named." + mod, ConcurrentHashMap::new);
        texts = host.lasting("memory.texts", ConcurrentHashMap::new);
    }

    long named(String name, int size) {
        return named.compute(name, (_, old) -> {
                    if (old != null && old.byteSize() >= size) {
                        return old;
                    }
                    MemorySegment larger = Arena.global().allocate(size, ALIGNMENT);
                    return old == null ? larger : larger.copyFrom(old);
                })
                .address();
    }

    long text(String text) {
        return texts.computeIfAbsent(
                text, _ -> Arena.global().allocateFrom(text).address());
    }
}
