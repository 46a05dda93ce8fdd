package dev.hotgraft.minhook;

import com.sun.jna.ptr.LongByReference;
import dev.hotgraft.api.hook.HookException;
import dev.hotgraft.api.memory.BadAddressException;
import dev.hotgraft.spi.hook.Detours;
import dev.hotgraft.spi.hook.Disassembler;
import dev.hotgraft.spi.platform.CodeMemory;
import dev.hotgraft.spi.symbol.Place;
import java.util.Arrays;
import java.util.List;

/** {@link Detours} on MinHook. */
final class MinHookDetours implements Detours {
    private static final int JUMP_BYTES = 5;

    private final MinHook library;
    private final CodeMemory memory;
    private final Disassembler disassembler;

    private final class Hook implements Detour {
        private final long function;
        private final long original;
        private final byte[] moved;

        Hook(long function, long original, byte[] moved) {
            this.function = function;
            this.original = original;
            this.moved = moved;
        }

        @Override
        public long original() {
            return original;
        }

        @Override
        public long movedCopyOf(long instruction) {
            throw new BadAddressException("MinHook's jump lies over 0x" + Long.toHexString(instruction)
                    + ", and it does not say where that instruction went");
        }

        @Override
        public int length() {
            return moved.length;
        }

        @Override
        public boolean isOutdated() {
            return !Arrays.equals(memory.read(function, moved.length), moved);
        }

        /** MinHook would write to the memory that is gone. It is told when the address is next hooked. */
        @Override
        public void abandon() {}
    }

    MinHookDetours(MinHook library, CodeMemory memory, Disassembler disassembler) {
        this.library = library;
        this.memory = memory;
        this.disassembler = disassembler;
        int status = library.initialize();
        check(status == MinHook.ALREADY_INITIALIZED ? MinHook.OK : status);
    }

    @Override
    public String name() {
        return "MinHook";
    }

    @Override
    public Detour prepare(Place.Entry function, long destination) {
        long address = function.address();
        LongByReference original = new LongByReference();
        int status = library.createHook(address, destination, original);
        if (status == MinHook.ALREADY_CREATED) {
            // Removing it may write the first bytes of a library that was here before.
            byte[] present = memory.read(address, JUMP_BYTES);
            library.removeHook(address);
            byte[] written = memory.read(address, JUMP_BYTES);
            if (!Arrays.equals(present, written)) {
                CodeMemory.Edit repair = new CodeMemory.Edit(address, written, present, CodeMemory.UNATTENDED);
                memory.apply(List.of(repair));
                memory.forget(repair);
            }
            status = library.createHook(address, destination, original);
        }
        if (status != MinHook.OK) {
            throw new HookException("MinHook refuses it (" + library.statusToString(status) + ")");
        }
        int length = disassembler.disassemble(address, JUMP_BYTES).stream()
                .mapToInt(Disassembler.Line::length)
                .sum();
        return new Hook(address, original.getValue(), memory.read(address, length));
    }

    @Override
    public void enable(List<Detour> detours) {
        detours.forEach(detour -> check(library.queueEnableHook(((Hook) detour).function)));
        int status = library.applyQueued();
        if (status != MinHook.OK) {
            disable(detours);
        }
        check(status);
    }

    @Override
    public void disable(List<Detour> detours) {
        detours.forEach(detour -> check(library.queueDisableHook(((Hook) detour).function)));
        check(library.applyQueued());
    }

    private void check(int status) {
        if (status != MinHook.OK) {
            throw new IllegalStateException("MinHook has failed (" + library.statusToString(status) + ")");
        }
    }
}
