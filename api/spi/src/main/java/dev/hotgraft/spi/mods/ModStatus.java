package dev.hotgraft.spi.mods;

/**
 * How one mod stands.
 *
 * @param reason the code as sentences for a player; empty for a mod that simply runs
 */
public record ModStatus(String id, String name, String version, State state, Code code, String reason) {

    public enum State {
        ACTIVE,
        WAITING,
        DISABLED,
        FAULTED,
        INVALID
    }

    public enum Code {
        RUNNING,
        /** It runs, but keeps overrunning its budget. */
        SLOW,
        /** The version before the one in the mods folder runs. */
        UPDATE_FAILED,
        /** A change takes effect when the game next starts. */
        PENDING_RESTART,
        STARTING,
        SWITCHED_OFF,
        THREW,
        /** It was stopped for being slow. */
        SUSPENDED,
        NOT_A_MOD,
        MISSING_DEPENDENCY,
        WRONG_VERSION,
        DEPENDENCY_NOT_RUNNING,
        MISSING_SERVICE,
        DEPENDENCY_CYCLE,
        MISSING_SYMBOL,
        INCOMPATIBLE
    }
}
