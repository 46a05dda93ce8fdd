package dev.hotgraft.boot;

import dev.hotgraft.spi.call.ShimRoutines;
import dev.hotgraft.spi.host.Launch;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The one class that the shim knows by name. */
public final class Boot {

    private Boot() {}

    /**
     * Starts the loader's bundles, and then publishes Java's side of the bridge.
     *
     * @return why that failed, completing "Java failed, because ...", or null
     */
    public static @Nullable String start(long bridgeAddress) {
        Bridge bridge = new Bridge(bridgeAddress);
        if (!bridge.matches()) {
            return "Hotgraft's native library and its jars are from different versions";
        }
        ShimRoutines.connect(bridge.routines());
        LogFile logFile = null;
        try {
            Launch launch = launch(bridge);
            logFile = new LogFile(launch.home().resolve("logs/latest.log"), bridge.logStartNanos());
            GameHost host = new GameHost(launch, bridge, logFile);
            host.captureStandardStreams();
            RunFolder.prepare(launch.scratch());
            LoaderFramework.start(host);
            bridge.publish(host::dispatch);
            return null;
        } catch (Exception | LinkageError e) {
            if (logFile != null) {
                logFile.of("hotgraft").error("Start-up failed", e);
            }
            return "Hotgraft could not start (" + e + ")";
        }
    }

    private static Launch launch(Bridge bridge) {
        List<String> commands = new ArrayList<>();
        while (System.getProperty("hotgraft.exec." + commands.size()) instanceof String command) {
            commands.add(command);
        }
        Path home = Path.of(System.getProperty("hotgraft.home")).normalize();
        return new Launch(
                Path.of(System.getProperty("hotgraft.game")),
                Path.of(System.getProperty("hotgraft.install")),
                home,
                home.resolve("run").resolve(bridge.runName()),
                Boolean.getBoolean("hotgraft.control"),
                List.copyOf(commands),
                bridge.holdDeadlineNanos(),
                bridge.isUnpacked());
    }

    /** Implemented by the shim. */
    static native boolean throwInThread(Thread thread, Throwable error);
}
