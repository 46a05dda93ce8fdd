package dev.hotgraft.hooks.detour;

import dev.hotgraft.api.hook.HookException;
import dev.hotgraft.api.symbol.GameFunction;
import dev.hotgraft.spi.hook.Detours;
import dev.hotgraft.spi.platform.CodeMemory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The default {@link Detours}. */
@Component(service = Detours.class)
public final class JumpDetours implements Detours {

    private static final byte JMP_REL32 = (byte) 0xe9;

    private final CodeMemory memory;

    @Activate
    public JumpDetours(@Reference CodeMemory memory) {
        this.memory = memory;
    }

    @Override
    public Detour prepare(GameFunction<?> function, long destination) {
        long address = function.address();
        byte[] code = memory.read(address, Math.max(function.size(), Prologue.LOOK_AHEAD));
        if (code.length < Prologue.JUMP_BYTES) {
            throw refusal(function, "there is no code at its address");
        }
        try {
            Prologue prologue = Prologue.of(code, address, function.size());
            long original = memory.allocateNear(address, Prologue.MOST_RELOCATED_BYTES)
                    .orElseThrow(() -> refusal(function, "there is no free memory near it"));
            memory.write(original, prologue.relocateTo(original));
            byte[] jump = ByteBuffer.allocate(Prologue.JUMP_BYTES)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .put(JMP_REL32)
                    .putInt(Math.toIntExact(destination - (address + Prologue.JUMP_BYTES)))
                    .array();
            return new Jump(function.name(), address, original, Arrays.copyOf(code, jump.length), jump);
        } catch (Prologue.Refusal e) {
            throw refusal(function, String.valueOf(e.getMessage()));
        }
    }

    private static HookException refusal(GameFunction<?> function, String reason) {
        return new HookException(function.name() + " cannot be hooked: " + reason);
    }

    private final class Jump implements Detour {
        private final String name;
        private final long address;
        private final long original;
        private final byte[] own;
        private final byte[] jump;
        private boolean reachable;

        Jump(String name, long address, long original, byte[] own, byte[] jump) {
            this.name = name;
            this.address = address;
            this.original = original;
            this.own = own;
            this.jump = jump;
        }

        @Override
        public long original() {
            return original;
        }

        @Override
        public boolean isOutdated() {
            return !reachable && !Arrays.equals(memory.read(address, own.length), own);
        }

        @Override
        public void enable() {
            if (!reachable && !replace(own, jump)) {
                throw new HookException(name + " cannot be hooked: another tool has changed its code");
            }
            reachable = true;
        }

        /** If another tool has hooked the function since, it calls on through our jump, and so that must stay. */
        @Override
        public void disable() {
            reachable = !replace(jump, own);
        }

        private boolean replace(byte[] expected, byte[] replacement) {
            boolean asExpected = Arrays.equals(memory.read(address, expected.length), expected);
            if (asExpected) {
                memory.replaceEntry(address, replacement, original);
            }
            return asExpected;
        }
    }
}
