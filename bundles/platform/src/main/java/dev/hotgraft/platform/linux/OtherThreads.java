package dev.hotgraft.platform.linux;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;

/** Waiting for the process's other threads to move, without interrupting them as a signal would. */
final class OtherThreads {

    private static final Path TASKS = Path.of("/proc/self/task");

    // Thousands of times what a few instructions take, so that time in the kernel cannot pass for it.
    private static final long ENOUGH_CPU_NANOS = 200_000;
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private OtherThreads() {}

    /**
     * Waits until no other thread can still be in a short stretch of straight code that it was in before: each has
     * been seen asleep in a system call, or has run for a while. Returns false if one has done neither in time.
     */
    static boolean awaitProgress() {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        Map<Integer, Long> cpuAtStart = new HashMap<>();
        try (DirectoryStream<Path> tasks = Files.newDirectoryStream(TASKS)) {
            for (Path task : tasks) {
                int thread = Integer.parseInt(String.valueOf(task.getFileName()));
                cpuAtStart.put(thread, LibC.cpuNanosOf(thread));
            }
            cpuAtStart.remove(Integer.parseInt(String.valueOf(
                    Files.readSymbolicLink(Path.of("/proc/thread-self")).getFileName())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        while (System.nanoTime() - deadline < 0) {
            cpuAtStart
                    .entrySet()
                    .removeIf(thread -> LibC.cpuNanosOf(thread.getKey()) - thread.getValue() >= ENOUGH_CPU_NANOS
                            || isAsleepOrGone(thread.getKey()));
            if (cpuAtStart.isEmpty()) {
                return true;
            }
            LockSupport.parkNanos(ENOUGH_CPU_NANOS);
        }
        return false;
    }

    private static boolean isAsleepOrGone(int thread) {
        try (InputStream stat = new FileInputStream(TASKS + "/" + thread + "/stat")) {
            // The state follows the name, which is in brackets and may hold anything.
            String line = new String(stat.readAllBytes(), StandardCharsets.ISO_8859_1);
            return "SZX".indexOf(line.charAt(line.lastIndexOf(')') + 2)) >= 0;
        } catch (IOException _) {
            return true;
        }
    }
}
