package dev.hotgraft.api.gamemaker;

import org.jspecify.annotations.Nullable;

/** One call of a hooked script. */
public interface ScriptCall extends GmlCall {
    /** Changes or adds an argument for later hooks and the script, but not for its caller. Only before the call. */
    void setArgument(int index, @Nullable Object value);

    /** Undefined before the call, and after one that threw. */
    GmlValue result();

    /** To set it before the call is to {@link #skip} that. */
    void setResult(@Nullable Object value);

    /** Runs the script once more with this call's self and other, past all hooks. */
    GmlValue callOriginal(@Nullable Object... arguments);
}
