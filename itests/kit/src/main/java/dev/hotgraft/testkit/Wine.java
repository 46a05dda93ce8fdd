package dev.hotgraft.testkit;

import dev.hotgraft.lib.files.SafeFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A fresh Wine prefix on a screen of its own, kept running so that each game starts quickly. */
public final class Wine implements AutoCloseable {
    /** Neither of the first two is to be downloaded, and no crash is to wait for a debugger. */
    public static final String OVERRIDES = "mscoree=;mshtml=;winemenubuilder.exe=;winedbg.exe=";

    private final Path folder =
            Io.get(() -> Files.createTempDirectory("hotgraft-wine").toRealPath());
    private final Xvfb screen = new Xvfb(1280, 1024);
    private final Map<String, String> environment = Map.of(
            "WINEPREFIX",
            folder.resolve("prefix").toString(),
            "WINEDEBUG",
            "-all",
            "WINEDLLOVERRIDES",
            OVERRIDES,
            "DISPLAY",
            screen.display());

    public Wine() {
        Io.run(() -> Files.createDirectory(prefix()));
        run("wineserver", "--persistent");
        run("wine", "wineboot", "--init");
    }

    private void run(String... command) {
        Map<String, String> all = new TreeMap<>(environment);
        all.putAll(Map.of("PATH", System.getenv("PATH"), "HOME", folder.toString(), "LANG", "C.UTF-8"));
        new Child(List.of(command), folder, all).finish().orFail();
    }

    public Xvfb screen() {
        return screen;
    }

    public Path prefix() {
        return folder.resolve("prefix");
    }

    Map<String, String> environment() {
        return environment;
    }

    /** Wine's processes are nobody's children, so those of one test are known by the home that it gave them. */
    public static List<ProcessHandle> processesWith(Path home) {
        return ProcessHandle.allProcesses()
                .filter(process -> {
                    try {
                        Path about = Path.of("/proc", Long.toString(process.pid()));
                        return Io.read(about.resolve("environ")).contains("HOME=" + home + "\0")
                                && !Io.read(about.resolve("cmdline")).contains("explorer.exe");
                    } catch (IllegalStateException _) {
                        return false;
                    }
                })
                .toList();
    }

    static void endProcessesWith(Path home) {
        List<ProcessHandle> started = processesWith(home);
        started.forEach(ProcessHandle::destroyForcibly);
        Await.value(
                "their end",
                () -> started.stream()
                        .anyMatch(process -> process.info().command().isPresent()),
                running -> !running);
    }

    @Override
    public void close() {
        run("wineserver", "--kill");
        run("wineserver", "--wait");
        screen.close();
        Io.run(() -> SafeFiles.deleteTree(folder));
    }
}
