package dev.hotgraft.explorer;

import dev.hotgraft.api.Registration;
import dev.hotgraft.api.hook.CallCounter;
import dev.hotgraft.api.hook.Hooks;
import dev.hotgraft.api.hook.Invocation;
import dev.hotgraft.api.hook.Registers;
import dev.hotgraft.api.symbol.GameFunction;
import dev.hotgraft.api.symbol.Symbols;
import dev.hotgraft.api.symbol.Untyped;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/** Records the latest calls of one function, with what is in the registers that arguments come in. Thread-safe. */
final class Watch implements Registration {
    private static final int INTEGERS = 6;
    private static final int FLOATS = 4;
    // The rest of a busy function's calls are only counted, so that the game keeps its pace.
    private static final long QUIET_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    record Seen(String caller, String thread, List<String> integers, List<String> floats) {}

    private record Raw(long caller, String thread, List<String> integers, List<String> floats) {}

    private final Symbols symbols;
    private final int capacity;
    private final Deque<Raw> latest = new ArrayDeque<>();
    private final CompletableFuture<Watch> full = new CompletableFuture<>();
    private final CallCounter counter;
    private final Registration hook;
    private long burstStart = System.nanoTime();
    private int inBurst;

    Watch(long function, int capacity, Symbols symbols, Hooks hooks) {
        this.symbols = symbols;
        this.capacity = capacity;
        GameFunction<Untyped> watched = symbols.functionAt(function, Untyped.class);
        this.counter = hooks.count(watched);
        this.hook = hooks.priority(Integer.MAX_VALUE).before(watched, this::record);
    }

    private synchronized void record(Invocation call) {
        if (inBurst == capacity) {
            long now = System.nanoTime();
            if (now - burstStart < QUIET_NANOS) {
                return;
            }
            burstStart = now;
            inBurst = 0;
        }
        inBurst++;
        Registers registers = call.registers();
        latest.add(new Raw(
                call.caller(),
                Thread.currentThread().getName(),
                IntStream.range(0, INTEGERS)
                        .mapToObj(i -> Guess.integer(call.argument(i).asLong()))
                        .toList(),
                IntStream.range(0, FLOATS)
                        .mapToObj(i -> Guess.floating(registers.getDouble(i, 0), registers.getFloat(i, 0)))
                        .toList()));
        if (latest.size() > capacity) {
            latest.remove();
        } else if (latest.size() == capacity) {
            full.complete(this);
        }
    }

    void awaitFull(Duration patience) {
        full.completeOnTimeout(this, patience.toMillis(), TimeUnit.MILLISECONDS).join();
    }

    long calls() {
        return counter.calls();
    }

    /** The oldest comes first. */
    List<Seen> seen() {
        List<Raw> calls;
        synchronized (this) {
            calls = List.copyOf(latest);
        }
        return calls.stream()
                .map(call -> new Seen(symbols.describe(call.caller()), call.thread(), call.integers(), call.floats()))
                .toList();
    }

    @Override
    public void close() {
        hook.close();
        counter.close();
    }
}
