package dev.hotgraft.api.gamemaker;

import dev.hotgraft.api.Registration;
import dev.hotgraft.api.hook.HookOptions;
import dev.hotgraft.api.hook.Hooks;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * The service that puts a mod's code before and after scripts and events. These are {@link Hooks} like any other, and may
 * be placed from any thread. Handlers and the listener of a timeout run on the game thread.
 */
public interface GmlHooks extends HookOptions<GmlHooks> {
    Registration before(Script script, Consumer<ScriptCall> handler);

    /** It also runs if the script {@linkplain GmlCall#threw threw}. */
    Registration after(Script script, Consumer<ScriptCall> handler);

    Registration before(Event event, Consumer<GmlCall> handler);

    Registration after(Event event, Consumer<GmlCall> handler);

    /** Returns a copy whose handlers see only the calls that pass. Others do not use up a hook that is {@link #once}. */
    GmlHooks when(Predicate<? super GmlCall> filter);
}
