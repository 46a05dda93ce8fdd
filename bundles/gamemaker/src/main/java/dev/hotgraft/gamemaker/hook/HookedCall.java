package dev.hotgraft.gamemaker.hook;

import dev.hotgraft.api.gamemaker.Event;
import dev.hotgraft.api.gamemaker.GmlValue;
import dev.hotgraft.api.gamemaker.Script;
import dev.hotgraft.api.gamemaker.ScriptCall;
import dev.hotgraft.gamemaker.mod.Compiled;
import dev.hotgraft.gamemaker.mod.Session;
import dev.hotgraft.gamemaker.runner.Caller;
import dev.hotgraft.gamemaker.runner.RValue;
import dev.hotgraft.gamemaker.runner.Runner;
import dev.hotgraft.spi.call.CheckedMemory;
import dev.hotgraft.spi.call.RawMemory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One call as one handler sees it. The game's arguments are never written to, since they may be shared literals. */
final class HookedCall implements ScriptCall {
    enum Phase {
        BEFORE,
        RETURNED,
        THREW
    }

    private final ModHooks.Shared shared;
    private final Compiled target;
    private final long self;
    private final long other;
    private final long result;
    private final int given;
    private final long arguments;
    private Phase phase = Phase.BEFORE;
    // An element is null where the game's argument stands.
    private @Nullable List<@Nullable GmlValue> newArguments;
    private @Nullable GmlValue newResult;
    private boolean skipped;
    private boolean over;

    HookedCall(ModHooks.Shared shared, Compiled target, long self, long other, long result, int count, long arguments) {
        this.shared = shared;
        this.target = target;
        this.self = self;
        this.other = other;
        this.result = result;
        // Some runners may call a global script with just the first two.
        this.given = arguments != 0 && count > 0 && count <= Character.MAX_VALUE ? count : 0;
        this.arguments = arguments;
    }

    HookedCall ended(Phase how) {
        phase = how;
        return this;
    }

    void end() {
        over = true;
    }

    private Session session() {
        runner().caller().checkThread();
        if (over) {
            throw new IllegalStateException(
                    "A call of " + target.symbol() + " may be used only in the handler that receives it");
        }
        return shared.session();
    }

    private Runner runner() {
        return shared.session().engine().runner();
    }

    private void requireBefore(String change) {
        session();
        if (phase != Phase.BEFORE) {
            throw new IllegalStateException("A call that has been made cannot " + change + ". Use hooks.before");
        }
    }

    /** Throws unless there is memory for a value at this address. */
    private static long checked(long slot) {
        CheckedMemory.pointerAt(slot);
        CheckedMemory.pointerAt(slot + Long.BYTES);
        return slot;
    }

    private long pointerTo(int index) {
        return CheckedMemory.pointerAt(arguments + (long) index * Long.BYTES);
    }

    @Override
    public GmlValue self() {
        return target instanceof Event && self != 0
                ? session().instanceAt(self)
                : session().objectAt(self);
    }

    @Override
    public GmlValue other() {
        return session().objectAt(other);
    }

    @Override
    public int argumentCount() {
        session();
        return newArguments == null ? given : newArguments.size();
    }

    @Override
    public GmlValue argument(int index) {
        if (Objects.checkIndex(index, Integer.MAX_VALUE) >= argumentCount()) {
            return GmlValue.UNDEFINED;
        }
        if (newArguments != null && newArguments.get(index) instanceof GmlValue changed) {
            return changed;
        }
        return pointerTo(index) == 0 ? GmlValue.UNDEFINED : session().read(checked(pointerTo(index)));
    }

    @Override
    public void setArgument(int index, @Nullable Object value) {
        requireBefore("have its arguments changed");
        Runner.checkLimit(Math.max(given, Objects.checkIndex(index, Integer.MAX_VALUE) + 1));
        GmlValue changed = session().valueOf(value);
        if (newArguments == null) {
            newArguments = new ArrayList<>(Collections.<@Nullable GmlValue>nCopies(given, null));
        }
        while (newArguments.size() <= index) {
            newArguments.add(GmlValue.UNDEFINED);
        }
        newArguments.set(index, changed);
    }

    boolean hasNewArguments() {
        return newArguments != null;
    }

    long passNewArgumentsTo(ModHooks.ScriptCode next) {
        List<@Nullable GmlValue> changed = Objects.requireNonNull(newArguments);
        long slots = runner().lend(shared.session().lower(changed.toArray()));
        try {
            long pointers = Caller.pointersTo(slots + RValue.BYTES, changed.size());
            for (int i = 0; i < changed.size(); i++) {
                if (changed.get(i) == null) {
                    RawMemory.putLong(pointers + (long) i * Long.BYTES, pointerTo(i));
                }
            }
            return next.call(self, other, result, changed.size(), pointers);
        } finally {
            runner().takeBack(slots, changed.size());
        }
    }

    @Override
    public GmlValue result() {
        Session session = session();
        return newResult != null
                ? newResult
                : phase == Phase.RETURNED ? session.read(checked(result)) : GmlValue.UNDEFINED;
    }

    @Override
    public void setResult(@Nullable Object value) {
        if (threw()) {
            throw new IllegalStateException("A call that threw has no result. Ask threw() first");
        }
        newResult = session().valueOf(value);
        skipped = phase == Phase.BEFORE;
    }

    boolean hasNewResult() {
        return newResult != null;
    }

    /** Before the call the slot holds rubbish, and after it a value of its own. */
    void writeResult() {
        checked(result);
        long fresh = runner().lend();
        try {
            shared.session().give(fresh, newResult);
            if (phase == Phase.RETURNED) {
                runner().release(result);
            }
            RValue.move(fresh, result);
        } finally {
            runner().takeBack(fresh, 0);
        }
    }

    @Override
    public void skip() {
        requireBefore("be skipped");
        skipped = true;
    }

    boolean isSkipped() {
        return skipped;
    }

    @Override
    public boolean threw() {
        session();
        return phase == Phase.THREW;
    }

    @Override
    public GmlValue callOriginal(@Nullable Object... values) {
        Session session = session();
        if (!(target instanceof Script)) {
            throw new IllegalStateException("Only a script can be run again");
        }
        return runner().script(
                        target.symbol(),
                        shared.originals().originalOf(target.address()),
                        self,
                        other,
                        session::read,
                        session.lower(values));
    }
}
