package dev.hotgraft.hooks;

import dev.hotgraft.hooks.stub.SiteCode;
import dev.hotgraft.spi.call.CheckedMemory;
import dev.hotgraft.spi.platform.CodeMemory;
import dev.hotgraft.spi.symbol.Place;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;

/** Replaces the pointers of an import, or the one in a class's vtable. */
final class PointerDiversion implements Diversion {
    private final CodeMemory memory;
    private final Place.Pointers pointers;
    private final SiteCode code;
    private final Runnable onNewOriginal;
    // Also those that another tool has replaced since, which calls on through our site.
    private final Map<Long, CodeMemory.Edit> inUse = new HashMap<>();

    PointerDiversion(CodeMemory memory, Place.Pointers pointers, SiteCode code, Runnable onNewOriginal) {
        this.memory = memory;
        this.pointers = pointers;
        this.code = code;
        this.onNewOriginal = onNewOriginal;
    }

    @Override
    public void switchOn(Batch batch) {
        if (inUse.isEmpty()) {
            code.setOriginal(pointers.target().getAsLong());
            memory.standsFor(code.entry(), code.original());
            onNewOriginal.run();
        }
        byte[] entry = ByteBuffer.allocate(Long.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong(code.entry())
                .array();
        for (long slot : pointers.slots()) {
            if (!inUse.containsKey(slot)) {
                CodeMemory.Edit edit =
                        new CodeMemory.Edit(slot, CheckedMemory.read(slot, Long.BYTES), entry, CodeMemory.UNATTENDED);
                batch.add(edit);
                batch.then(() -> inUse.put(slot, edit));
            }
        }
    }

    @Override
    public void switchOff(Batch batch) {
        inUse.values().forEach(batch::add);
        batch.then(() -> inUse.values().removeIf(edit -> !batch.stays(edit)));
    }

    @Override
    public void abandon() {
        inUse.values().forEach(memory::forget);
    }
}
