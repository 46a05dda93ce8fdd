package dev.hotgraft.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A process whose output goes to files, and which cannot outlive a forgotten test. */
public final class Child implements AutoCloseable {

    private static final String LONGEST_SECONDS = "900";

    private final Process process;
    private final Path out;
    private final Path err;

    Child(List<String> command, Path folder, Map<String, String> environment) {
        out = Io.get(() -> Files.createTempFile(folder, "out", ".txt"));
        err = Io.get(() -> Files.createTempFile(folder, "err", ".txt"));
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.concat(Stream.of("timeout", "--signal=KILL", LONGEST_SECONDS), command.stream())
                                .toList())
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        process = Io.get(builder::start);
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    public String out() {
        return Io.read(out);
    }

    public String err() {
        return Io.read(err);
    }

    public void tell(String line) {
        Io.run(() -> {
            process.getOutputStream().write((line + "\n").getBytes(UTF_8));
            process.getOutputStream().flush();
        });
    }

    /** Sends a line, and returns the next that the process prints. */
    public String ask(String line) {
        int before = out().length();
        tell(line);
        String answer = Await.value(
                "an answer to " + line, () -> out().substring(before), text -> text.endsWith("\n") || !isAlive());
        if (!answer.endsWith("\n")) {
            throw new AssertionError("The process ended with " + process.exitValue() + " and did not answer " + line);
        }
        return answer.strip();
    }

    /** Closes its standard input, and waits for it to end. */
    public Outcome finish() {
        Io.run(() -> process.getOutputStream().close());
        if (!Io.get(() -> process.waitFor(Await.PATIENCE.multipliedBy(3)))) {
            throw new AssertionError("The process did not end");
        }
        return new Outcome(process.exitValue(), out(), err());
    }

    @Override
    public void close() {
        List<ProcessHandle> family = Stream.concat(process.descendants(), Stream.of(process.toHandle()))
                .toList();
        family.forEach(ProcessHandle::destroyForcibly);
        Await.value(
                "its end",
                () -> family.stream().anyMatch(member -> member.info().command().isPresent()),
                running -> !running);
    }
}
