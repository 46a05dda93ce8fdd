package dev.hotgraft.api.value;

import dev.hotgraft.api.Registration;
import dev.hotgraft.api.memory.BadAddressException;
import dev.hotgraft.api.memory.Memory;
import dev.hotgraft.api.memory.Pointer;

/** Memory in the frame's pool. Once that is released, any use of this or of its views throws {@link IllegalStateException}. */
public interface Block extends Registration {

    @Pointer
    long address();

    /** A {@linkplain Memory view} of it, which throws {@link BadAddressException} for a field that is outside it. */
    <V> V view(Class<V> type);

    /** Its content as a C string. */
    String text();

    /** See {@link Value#keep}. */
    Block keep();
}
