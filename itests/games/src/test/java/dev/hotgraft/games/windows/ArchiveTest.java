package dev.hotgraft.games.windows;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.testkit.GameExtension;
import dev.hotgraft.testkit.Io;
import dev.hotgraft.testkit.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Wine supplies the Visual C++ runtime itself, so only the files can show that the archive lacks nothing. */
@Tag("windows")
@ExtendWith(GameExtension.class)
class ArchiveTest {
    /** The DLLs that Windows 10 itself has, of those that are wanted. */
    private static final String SYSTEM =
            "api-ms-win-.*|(advapi32|bcrypt|comctl32|crypt32|dbghelp|gdi32|imm32|iphlpapi|kernel32|msvcrt|mswsock|ncrypt|ntdll|ole32|oleaut32|powrprof|psapi|secur32|shell32|shlwapi|ucrtbase|user32|userenv|version|winhttp|winmm|ws2_32)\\.dll";

    static Path archive() {
        return Path.of(System.getProperty("hotgraft.install"))
                .resolveSibling("hotgraft-"
                        + Io.read(Path.of(System.getProperty("hotgraft.install"), "lib/version"))
                                .strip() + "-windows-x64.zip");
    }

    /** An outside tool reads them, so that a fault in Hotgraft's own reader cannot hide anything. */
    private static List<String> namesIn(Rig rig, String table, Path file) {
        return rig.start(List.of("llvm-readobj", table, file.toString()))
                .finish()
                .orFail()
                .out()
                .lines()
                .map(String::strip)
                .filter(line -> line.startsWith("Name: "))
                .map(line -> line.substring("Name: ".length()))
                .toList();
    }

    static List<String> exportsOf(Rig rig, Path file) {
        return namesIn(rig, "--coff-exports", file);
    }

    @Test
    void everyDllThatItsProgramsImportIsInItOrPartOfWindows(Rig rig) throws IOException {
        Path folder = rig.folder().resolve("unzipped");
        rig.start(List.of("unzip", "-q", archive().toString(), "-d", folder.toString()))
                .finish()
                .orFail();
        List<Path> programs;
        try (Stream<Path> files = Files.walk(folder)) {
            programs = files.filter(file -> file.toString().matches(".*\\.(dll|exe|asi)"))
                    .toList();
        }
        Path runtime = folder.resolve("hotgraft/runtime/bin");
        assertThat(programs)
                .contains(
                        folder.resolve("version.dll"),
                        runtime.resolve("server/jvm.dll"),
                        folder.resolve("hotgraft/lib/overlay/imgui-java64.dll"));

        List<String> missing = new ArrayList<>();
        for (Path program : programs) {
            // What Java loads may use the runtime's DLLs. The rest comes before Java.
            boolean afterJava =
                    program.startsWith(runtime) || program.toString().contains("overlay");
            for (String name : namesIn(rig, "--coff-imports", program)) {
                String lower = name.toLowerCase(Locale.ROOT);
                if (!lower.matches(SYSTEM)
                        && !(afterJava && (Files.exists(runtime.resolve(lower)) || lower.equals("jvm.dll")))) {
                    missing.add(folder.relativize(program) + " needs " + name);
                }
            }
        }
        assertThat(missing).isEmpty();
    }
}
