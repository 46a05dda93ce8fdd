package dev.hotgraft.testkit;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The built {@code hotgraft build}, run in this JVM, since a cold compiler for each of the tests' mods takes minutes. */
final class WarmBuild {
    private static final ClassLoader COMMAND = Io.get(() -> {
        try (Stream<Path> files = Files.list(Path.of(System.getProperty("hotgraft.install"), "lib/command"))) {
            return new URLClassLoader(
                    files.filter(file -> file.toString().endsWith(".jar"))
                            .map(jar -> Io.get(jar.toUri()::toURL))
                            .toArray(URL[]::new),
                    ClassLoader.getPlatformClassLoader());
        }
    });

    private WarmBuild() {}

    /** Returns whether it succeeded. Paths must be absolute. */
    static boolean run(String... arguments) {
        return Io.get(() -> {
            Class<?> parser = COMMAND.loadClass("picocli.CommandLine");
            Object line =
                    parser.getConstructor(Object.class).newInstance(COMMAND.loadClass("dev.hotgraft.cli.Hotgraft"));
            return parser.getMethod("execute", String[].class)
                    .invoke(line, (Object) arguments)
                    .equals(0);
        });
    }
}
