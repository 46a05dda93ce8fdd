package dev.hotgraft.api.hook;

import java.time.Duration;

/**
 * How a hook behaves. Each method returns a copy with one option changed, and leaves this object as it is.
 *
 * @param <H> what places hooks: {@link Hooks}, or an engine's counterpart
 */
public interface HookOptions<H> {

    /** A hook with a higher priority is entered earlier. The default is 0, and a tie goes by the mods' IDs. */
    H priority(int priority);

    /** The hook serves one call, however many threads race for it, and is then removed. */
    H once();

    /**
     * The hook is removed this long after it went live.
     *
     * @param onTimeout runs then, on a thread of the loader's, unless the hook has been closed or has had its one call
     */
    H timeout(Duration duration, Runnable onTimeout);
}
