package dev.hotgraft.gamemaker.mod;

import dev.hotgraft.api.Registration;
import dev.hotgraft.api.gamemaker.GmlArray;
import dev.hotgraft.api.gamemaker.GmlResource;
import dev.hotgraft.api.gamemaker.GmlStruct;
import dev.hotgraft.api.gamemaker.GmlValue;
import dev.hotgraft.api.gamemaker.Instance;
import dev.hotgraft.api.value.Value;
import dev.hotgraft.api.value.Values;
import dev.hotgraft.gamemaker.runner.Engine;
import dev.hotgraft.gamemaker.runner.RValue;
import dev.hotgraft.gamemaker.runner.Roots;
import dev.hotgraft.gamemaker.runner.Runner;
import dev.hotgraft.spi.owner.Scope;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Moves values between one mod and the runner. What the collector owns is rooted for as long as the mod's pool has it. */
public final class Session {
    private static final int DEEPEST = 100;

    final Engine engine;
    final Runner runner;
    final LongFunction<GmlValue> reader = this::read;
    private final Values pool;
    private final Scope scope;

    public Session(Engine engine, Values pool, Scope scope) {
        this.engine = engine;
        this.runner = engine.runner();
        this.pool = pool;
        this.scope = scope;
    }

    public Engine engine() {
        return engine;
    }

    /** Has the game thread undo something when the mod stops, unless the registration is closed before. */
    public Registration untilStopped(Runnable undo) {
        return scope.add(() -> {}, () -> runner.onGameThread(undo));
    }

    public GmlValue call(String builtin, @Nullable Object... arguments) {
        return runner.call(builtin, reader, lower(arguments));
    }

    /** Reads a slot, and leaves it as it is. */
    public GmlValue read(long slot) {
        return RValue.isCollected(slot) ? collected(RValue.Bits.at(slot)) : RValue.read(slot);
    }

    /** The instance or the struct at an address. */
    public GmlValue objectAt(long address) {
        return address == 0 ? GmlValue.UNDEFINED : collected(new RValue.Bits(RValue.OBJECT, address));
    }

    public Instance instanceAt(long address) {
        return new LiveInstance(this, engine.pointers().idOf(address));
    }

    private GmlValue collected(RValue.Bits bits) {
        if (bits.kind() == RValue.OBJECT && RValue.isInstance(bits.payload())) {
            return instanceAt(bits.payload());
        }
        if (!(engine.roots() instanceof Roots roots)) {
            return new GmlValue.Opaque(bits.kind(), bits.payload());
        }
        Value<Roots.Root> root = pool.adopt(roots.add(bits), done -> runner.onGameThread(() -> roots.remove(done)));
        return bits.kind() == RValue.ARRAY ? new HeldArray(this, roots, root) : new HeldStruct(this, roots, root);
    }

    /** Makes arguments into what the runner can write. */
    public @Nullable Object[] lower(@Nullable Object[] arguments) {
        Objects.requireNonNull(arguments, "The arguments are null. For one that is undefined, pass GmlValue.UNDEFINED");
        @Nullable Object[] lowered = new Object[arguments.length];
        for (int i = 0; i < arguments.length; i++) {
            Object value = inGame(arguments[i], 0);
            lowered[i] = value instanceof Held held ? held.bits() : value;
        }
        return lowered;
    }

    /** Writes a value to a slot that the game will release. */
    public void give(long slot, @Nullable Object argument) {
        Object value = inGame(argument, 0);
        if (value instanceof Held held) {
            held.giveTo(slot);
        } else {
            runner.give(slot, value);
        }
    }

    /** What an argument would be in the game. */
    public GmlValue valueOf(@Nullable Object argument) {
        if (argument instanceof Instance instance) {
            return instance;
        }
        long slots = runner.lend(lower(new @Nullable Object[] {argument}));
        try {
            return read(slots + RValue.BYTES);
        } finally {
            runner.takeBack(slots, 1);
        }
    }

    private @Nullable Object inGame(@Nullable Object value, int depth) {
        if (depth > DEEPEST) {
            throw new IllegalArgumentException(
                    "A List or a Map contains itself, or is nested more than " + DEEPEST + " deep");
        }
        if (value instanceof LiveInstance instance) {
            return instance.handle();
        }
        if (value instanceof GmlResource resource) {
            return resource.handle();
        }
        if (value instanceof List<?> elements) {
            GmlValue array = call("array_create", elements.size());
            int index = 0;
            for (Object element : elements) {
                call("array_set", array, index++, inGame(element, depth + 1));
            }
            return array;
        }
        if (value instanceof Map<?, ?> members) {
            GmlStruct struct = newStruct();
            members.forEach((name, member) -> struct.set(String.valueOf(name), inGame(member, depth + 1)));
            return struct;
        }
        return value;
    }

    GmlArray newArray(List<?> elements) {
        return ((GmlValue) Objects.requireNonNull(inGame(elements, 0))).asArray();
    }

    GmlStruct newStruct() {
        return call("json_parse", "{}").asStruct();
    }

    /** The self or the other of one call. */
    long addressOf(@Nullable GmlValue actor) {
        return switch (actor) {
            case null -> runner.nobody();
            case HeldStruct struct -> struct.bits().payload();
            case Instance instance -> engine.pointers().addressOf(instance.id());
            default ->
                throw new IllegalArgumentException("Code can run as an Instance or a GmlStruct, and not as " + actor
                        + ". Instances.of turns an ID into an Instance");
        };
    }
}
