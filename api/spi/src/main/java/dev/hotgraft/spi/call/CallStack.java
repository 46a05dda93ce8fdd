package dev.hotgraft.spi.call;

import dev.hotgraft.spi.owner.Stopwatch;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** What the loader knows of one thread's stack. Hooks, owners and the frame share it. */
public final class CallStack {

    private static final ThreadLocal<CallStack> OWN = ThreadLocal.withInitial(CallStack::register);
    private static final Set<CallStack> ALL = Collections.newSetFromMap(new WeakHashMap<>());

    // Spares the game thread the thread-local look-up. A stale read only misses the short cut.
    private static CallStack favourite = OWN.get();

    private final Thread thread = Thread.currentThread();
    private final Call bottom = new Call(this, null);
    Call top = bottom;
    private long serials;
    private boolean gameThread;
    private @Nullable Stopwatch charged;
    private long chargedSince;
    private @Nullable MemorySegment scratch;

    private CallStack() {}

    private static CallStack register() {
        CallStack stack = new CallStack();
        synchronized (ALL) {
            ALL.add(stack);
        }
        return stack;
    }

    public static CallStack current() {
        CallStack stack = favourite;
        return stack.isCurrent() ? stack : OWN.get();
    }

    /** The one that is most likely to be {@linkplain #isCurrent current}. */
    public static CallStack favourite() {
        return favourite;
    }

    public boolean isCurrent() {
        return thread == Thread.currentThread();
    }

    /** The stacks of all threads that are in a hooked call or a mod's callback, as far as another thread can see. */
    public static List<CallStack> busy() {
        synchronized (ALL) {
            return ALL.stream().filter(stack -> stack.top != stack.bottom).toList();
        }
    }

    public Thread thread() {
        return thread;
    }

    public Call top() {
        return top;
    }

    public Call push(int site) {
        Call call = top.callee;
        if (call == null) {
            call = new Call(this, top);
            top.callee = call;
        }
        call.serial = ++serials;
        call.site = site;
        top = call;
        return call;
    }

    /** Sends this thread's time from now on to a stopwatch, or to none. Returns the one to go back to. */
    public @Nullable Stopwatch charge(@Nullable Stopwatch next) {
        Stopwatch outer = charged;
        if (outer != null || next != null) {
            long now = System.nanoTime();
            if (outer != null) {
                outer.add(now - chargedSince);
            }
            charged = next;
            chargedSince = now;
        }
        return outer;
    }

    /** Whether this thread is doing the work between two frames. */
    public boolean isGameThread() {
        return gameThread;
    }

    public void setGameThread(boolean gameThread) {
        this.gameThread = gameThread;
        favourite = this;
    }

    /** True on the game thread, and on any thread that the game has lent to a hook handler. */
    public boolean mayCallGame() {
        if (gameThread) {
            return true;
        }
        for (Call call = top; call != null; call = call.caller) {
            if (call.site != Call.NO_SITE) {
                return true;
            }
        }
        return false;
    }

    /** Whether the innermost entry has another around it, whose mod's code is then on the stack. */
    public boolean isNested() {
        return top.depth > 1;
    }

    /** Whether the game code that is running was called by a mod, other than through {@code next}. */
    public boolean isUnderOwnCall() {
        for (Call call = top; call != null; call = call.caller) {
            if (call.inOwnCall) {
                return true;
            }
        }
        return false;
    }

    /** A {@code struct call} for a mod's own calls. Nested calls can share it, since it is idle while one runs. */
    public long scratchFrame() {
        if (scratch == null) {
            scratch = Arena.ofAuto()
                    .allocate(NativeLayout.CALL_STACK + (long) Signature.MOST_STACK_WORDS * Long.BYTES, Long.BYTES);
        }
        return scratch.address();
    }
}
