package dev.hotgraft.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotgraft.lib.files.TextFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ForwardingJavaFileObject;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Runs the JDK's compiler, which prints its own errors. */
final class Compilation {

    // Players' runtimes are at least this new.
    private static final String RELEASE = "24";

    private Compilation() {}

    static void run(List<Path> sources, List<Path> classPath, Path classes) throws IOException, Failure {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
            List<JavaFileObject> units = new ArrayList<>();
            for (Path source : sources) {
                units.add(withText(files.getJavaFileObjects(source).iterator().next(), source));
            }
            List<String> options =
                    List.of("--release", RELEASE, "-g", "-parameters", "-proc:none", "-XDstringConcat=inline");
            if (!compiler.getTask(null, files, null, options, null, units).call()) {
                throw new Failure("Nothing was built, because of the errors above.");
            }
        }
    }

    /** The compiler takes the byte order mark that Windows editors write for an error. */
    private static JavaFileObject withText(JavaFileObject file, Path source) throws Failure {
        try {
            String text = TextFiles.read(source).orElse("");
            return new ForwardingJavaFileObject<>(file) {
                @Override
                public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                    return text;
                }
            };
        } catch (IOException e) {
            throw new Failure("The file " + source + " " + e.getMessage() + ".");
        }
    }
}
