package dev.hotgraft.cli;

import dev.hotgraft.lib.files.SafeFiles;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code hotgraft build}. */
@Command(name = "build", description = "Turns Java files into a mod, with no project.")
final class BuildCommand implements Callable<Integer> {

    @Parameters(arity = "1..*", paramLabel = "SOURCE", description = "Java files, or folders of them.")
    private List<Path> sources = new ArrayList<>();

    @Option(
            names = "--classpath",
            paramLabel = "JARS",
            split = "${sys:path.separator}",
            description = "Other mods, whose api packages this one imports.")
    private List<Path> otherMods = new ArrayList<>();

    @Option(
            names = "--embed",
            paramLabel = "JARS",
            split = "${sys:path.separator}",
            description = "Libraries to carry inside the mod, for its use alone.")
    private List<Path> libraries = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "MOD.jar",
            description = "Replaced in one step, so it may be in a running game's mods folder.")
    private Path output = Path.of("");

    @Override
    public Integer call() throws Exception {
        for (Path input :
                Stream.of(sources, otherMods, libraries).flatMap(List::stream).toList()) {
            if (!Files.exists(input)) {
                throw new Failure("There is no file " + input + ".");
            }
        }
        if (!output.toString().toLowerCase(Locale.ROOT).endsWith(".jar") || Files.isDirectory(output)) {
            throw new Failure("The output must be a file whose name ends in .jar, and " + output + " is not.");
        }
        List<Path> api;
        try (Stream<Path> jars = Files.list(Hotgraft.install().resolve("api"))) {
            api = jars.sorted().toList();
        }
        Path classes = Files.createTempDirectory("hotgraft");
        try {
            Compilation.run(
                    javaFiles(),
                    Stream.of(api, libraries, otherMods).flatMap(List::stream).toList(),
                    classes);
            copyResources(classes);
            SafeFiles.replace(
                    output, new Packaging(classes, api, otherMods, libraries).jarOf(ModAnnotation.findIn(classes)));
        } finally {
            SafeFiles.deleteTree(classes);
        }
        return 0;
    }

    /** The files of these folders travel with the mod, if they are directly in a source folder. */
    private void copyResources(Path classes) throws IOException {
        for (Path source : sources) {
            for (String name : List.of("games", "assets")) {
                if (Files.isDirectory(source.resolve(name))) {
                    copyBelow(source.resolve(name), classes.resolve(name));
                }
            }
        }
    }

    private static void copyBelow(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : files.filter(entry ->
                            Files.isRegularFile(entry) && !entry.toString().endsWith(".java"))
                    .toList()) {
                Path copy = to.resolve(from.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
    }

    private List<Path> javaFiles() throws IOException, Failure {
        List<Path> files = new ArrayList<>();
        for (Path source : sources) {
            try (Stream<Path> below = Files.walk(source, FileVisitOption.FOLLOW_LINKS)) {
                if (!files.addAll(below.filter(file -> file.toString().endsWith(".java") && Files.isRegularFile(file))
                        .sorted()
                        .toList())) {
                    throw new Failure(source + " is neither a .java file nor a folder that has any.");
                }
            }
        }
        return files;
    }
}
