package dev.hotgraft.minhook;

import com.sun.jna.FunctionMapper;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.ptr.LongByReference;
import java.nio.file.Path;
import java.util.Map;

/** The functions of {@code MinHook.h}, which have {@code MH_} before these names. Each but the last returns a status. */
public interface MinHook extends Library {
    int OK = 0;
    int ALREADY_INITIALIZED = 1;
    int ALREADY_CREATED = 3;

    static MinHook load(Path file) {
        FunctionMapper names =
                (_, method) -> "MH_" + Character.toUpperCase(method.getName().charAt(0))
                        + method.getName().substring(1);
        return Native.load(file.toString(), MinHook.class, Map.of(OPTION_FUNCTION_MAPPER, names));
    }

    int initialize();

    int createHook(long target, long detour, LongByReference original);

    int removeHook(long target);

    int queueEnableHook(long target);

    int queueDisableHook(long target);

    int applyQueued();

    String statusToString(int status);
}
