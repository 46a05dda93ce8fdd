package dev.hotgraft.gamemaker.runner;

import dev.hotgraft.gamemaker.find.Refusal;
import dev.hotgraft.spi.call.RawMemory;
import java.util.ArrayList;
import java.util.List;

/** The runner's variables that a call leaves as it found them, unless an error cuts it short. */
final class SavedState {
    static final int MOST = 6;

    private record Variable(long address, int size, boolean isOnTrial) {
        long wordAt() {
            return address & -Long.BYTES;
        }
    }

    private final List<Variable> variables = new ArrayList<>();
    // Whole words are quickest to save, whatever the variable's size.
    private long[] words = {};

    /** One that is on trial is given up if a script ever returns with it changed. */
    void add(long address, int size, boolean isOnTrial) {
        Refusal.unless(address % size == 0, "its variable is not aligned");
        variables.add(new Variable(address, size, isOnTrial));
        words = variables.stream().mapToLong(Variable::wordAt).toArray();
    }

    void saveTo(long copy) {
        long[] all = words;
        for (int i = 0; i < all.length; i++) {
            RawMemory.putLong(copy + (long) i * Long.BYTES, RawMemory.getLong(all[i]));
        }
    }

    void restoreFrom(long copy) {
        for (int i = 0; i < words.length; i++) {
            Variable variable = variables.get(i);
            RawMemory.copy(
                    copy + (long) i * Long.BYTES + variable.address() - words[i], variable.address(), variable.size());
        }
    }

    void checkAgainst(long copy) {
        for (int i = 0; i < words.length; i++) {
            Variable variable = variables.get(i);
            if (variable.isOnTrial()
                    && RawMemory.getLong(words[i]) != RawMemory.getLong(copy + (long) i * Long.BYTES)) {
                // It keeps its place, since calls further out have saved it there.
                variables.set(i, new Variable(variable.address(), 0, false));
            }
        }
    }
}
