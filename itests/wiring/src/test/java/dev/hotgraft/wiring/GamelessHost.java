package dev.hotgraft.wiring;

import dev.hotgraft.api.Log;
import dev.hotgraft.api.Registration;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.host.Launch;
import dev.hotgraft.spi.host.LogLine;
import dev.hotgraft.spi.host.Shim;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** A host with no game in it: no event ever comes, and any use of the shim fails. */
final class GamelessHost implements Host {

    private final Path home;
    private final Map<String, Object> lasting = new ConcurrentHashMap<>();

    GamelessHost(Path home) {
        this.home = home;
    }

    private static <T> T implement(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }

    @Override
    public Launch launch() {
        return new Launch(
                home.resolve("game"), home, home, home.resolve("run"), false, List.of(), System.nanoTime(), false);
    }

    @Override
    public Shim shim() {
        return implement(Shim.class, (_, method, _) -> {
            throw new UnsupportedOperationException(method.getName());
        });
    }

    @Override
    public Log log(String source) {
        return implement(Log.class, (_, _, _) -> null);
    }

    @Override
    public List<LogLine> recentLog(String source) {
        return List.of();
    }

    @Override
    public void alert(String message) {
        throw new AssertionError(message);
    }

    @Override
    public Registration on(Event event, Runnable listener) {
        return () -> {};
    }

    @Override
    @SuppressWarnings("unchecked")
    public <T> T lasting(String name, Supplier<T> initial) {
        return (T) lasting.computeIfAbsent(name, _ -> initial.get());
    }
}
