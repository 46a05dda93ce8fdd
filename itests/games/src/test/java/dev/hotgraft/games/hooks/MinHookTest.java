package dev.hotgraft.games.hooks;

import dev.hotgraft.testkit.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;

/** The detours' contract, for MinHook. Its DLL is in no registry, so this runs only if MINHOOK_DLL names a copy. */
@Tag("windows")
class MinHookTest extends DetoursTest {
    private static final String DLL = System.getenv("MINHOOK_DLL");

    @BeforeAll
    static void requireTheDll() {
        if (DLL == null) {
            System.out.println(
                    "[WARNING] SKIPPED: MinHook was not tested. Set MINHOOK_DLL to the path of a MinHook.x64.dll.");
        }
        org.junit.jupiter.api.Assumptions.assumeTrue(DLL != null, "MINHOOK_DLL is not set");
    }

    @BeforeEach
    void supplyIt(Rig rig) throws IOException {
        Files.copy(Path.of(DLL), Files.createDirectories(rig.home()).resolve("MinHook.x64.dll"));
    }

    @Override
    String provider() {
        return "MinHook";
    }
}
