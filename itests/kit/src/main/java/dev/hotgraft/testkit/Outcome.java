package dev.hotgraft.testkit;

/** How a process ended, and what it printed. */
public record Outcome(int status, String out, String err) {

    /** Returns this, unless the process failed. */
    public Outcome orFail() {
        if (status != 0) {
            throw new AssertionError("The command failed with " + status + ":\n" + out + err);
        }
        return this;
    }
}
