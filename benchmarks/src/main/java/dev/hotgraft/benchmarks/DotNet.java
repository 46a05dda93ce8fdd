package dev.hotgraft.benchmarks;

import dev.hotgraft.testkit.Child;
import dev.hotgraft.testkit.Io;
import dev.hotgraft.testkit.Rig;
import dev.hotgraft.testkit.Wine;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Compiles and starts the peer in C#, with the SDK that {@code ./dev bench} has installed. */
final class DotNet {
    private static final Path SDK = Path.of(System.getProperty("hotgraft.dotnet"));

    private DotNet() {}

    static Child start(Rig rig) {
        String dotnet = SDK.resolve("dotnet").toString();
        Path runtime = newestIn(SDK.resolve("shared/Microsoft.NETCore.App"));
        rig.environment().put("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1");
        List<String> compile = new ArrayList<>(List.of(
                dotnet,
                newestIn(SDK.resolve("sdk")).resolve("Roslyn/bincore/csc.dll").toString(),
                "-optimize",
                "-unsafe",
                "-out:Crossing.dll",
                Benchmarks.BUILD.resolveSibling("src/main/dotnet/Crossing.cs").toString()));
        Stream.of("Private.CoreLib", "Runtime", "Console", "Runtime.InteropServices")
                .forEach(name -> compile.add("-r:" + runtime.resolve("System." + name + ".dll")));
        rig.start(compile).finish().orFail();
        Io.write(rig.folder().resolve("Crossing.runtimeconfig.json"), """
                {"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": "10.0.0"}}}
                """);
        if (rig.isWindows()) {
            // Wine loads no .NET assembly without this DLL.
            rig.environment().put("WINEDLLOVERRIDES", Wine.OVERRIDES.replace("mscoree=;", ""));
            return rig.startAlone(
                    Path.of(System.getProperty("hotgraft.windowsDotnet"), "dotnet.exe"),
                    "Crossing.dll",
                    "Z:" + Benchmarks.BUILD.resolve("windows/libcalls.dll"));
        }
        return rig.start(List.of(
                dotnet,
                "Crossing.dll",
                Benchmarks.BUILD.resolve("native/libcalls.so").toString()));
    }

    private static Path newestIn(Path folder) {
        return Io.get(() -> {
            try (Stream<Path> versions = Files.list(folder)) {
                return versions.max(Comparator.naturalOrder()).orElseThrow();
            }
        });
    }
}
