package dev.hotgraft.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;

/** Keeps checked exceptions out of tests' lambdas. */
public final class Io {

    /** A step with no result. */
    public interface Step {
        void run() throws Exception;
    }

    private Io() {}

    public static <T> T get(Callable<T> step) {
        try {
            return step.call();
        } catch (RuntimeException e) {
            throw e;
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    public static void run(Step step) {
        get(() -> {
            step.run();
            return true;
        });
    }

    /** The file's text, or "" if there is no such file. */
    public static String read(Path file) {
        return Files.exists(file) ? new String(get(() -> Files.readAllBytes(file)), UTF_8) : "";
    }

    public static Path write(Path file, String text) {
        run(() -> Files.createDirectories(file.resolveSibling("")));
        return get(() -> Files.writeString(file, text));
    }
}
