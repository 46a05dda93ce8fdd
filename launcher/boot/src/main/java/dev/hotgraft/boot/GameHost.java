package dev.hotgraft.boot;

import dev.hotgraft.api.Log;
import dev.hotgraft.api.Registration;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.host.Launch;
import dev.hotgraft.spi.host.LogLine;
import dev.hotgraft.spi.host.Shim;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The {@link Host} of a real game. */
final class GameHost implements Host {

    // In the order of the shim's enum event.
    private static final List<Event> EVENTS = List.of(Event.HOLD, Event.MODULES_CHANGED, Event.STOP, Event.FLUSH);

    private final Launch launch;
    private final Shim shim;
    private final LogFile logFile;
    private final Log log;
    private final PrintStream standardError = System.err;
    private final Map<Event, List<Runnable>> listeners = new ConcurrentHashMap<>();
    private final Map<String, Object> lasting = new ConcurrentHashMap<>();

    GameHost(Launch launch, Shim shim, LogFile logFile) {
        this.launch = launch;
        this.shim = shim;
        this.logFile = logFile;
        this.log = logFile.of("hotgraft");
    }

    /** The standard streams are the game's, so what Java code prints goes to the log. */
    void captureStandardStreams() {
        System.setIn(InputStream.nullInputStream());
        System.setOut(LinePrinter.to(logFile.of("out")::info));
        System.setErr(LinePrinter.to(logFile.of("err")::warn));
        Thread.setDefaultUncaughtExceptionHandler(
                (thread, e) -> log.error("The thread \"" + thread.getName() + "\" failed", e));
    }

    /** Called by the shim. Anything thrown from here would end the process. */
    void dispatch(long code) {
        Event event = EVENTS.get((int) code);
        for (Runnable listener : listenersOf(event)) {
            try {
                listener.run();
            } catch (Throwable e) {
                log.error("A listener for " + event + " failed", e);
            }
        }
        if (event == Event.FLUSH) {
            RunFolder.remove(launch.scratch());
        }
    }

    private List<Runnable> listenersOf(Event event) {
        return listeners.computeIfAbsent(event, _ -> new CopyOnWriteArrayList<>());
    }

    @Override
    public Launch launch() {
        return launch;
    }

    @Override
    public Shim shim() {
        return shim;
    }

    @Override
    public Log log(String source) {
        return logFile.of(source);
    }

    @Override
    public List<LogLine> recentLog(@Nullable String source) {
        return logFile.tail().of(source);
    }

    @Override
    public void alert(String message) {
        log.error(message);
        standardError.println("Hotgraft: " + message);
    }

    @Override
    public Registration on(Event event, Runnable listener) {
        listenersOf(event).add(listener);
        return () -> listenersOf(event).remove(listener);
    }

    @Override
    @SuppressWarnings("unchecked") // a name has one user, and so one type
    public <T> T lasting(String name, Supplier<T> initial) {
        return (T) lasting.computeIfAbsent(name, _ -> initial.get());
    }
}
