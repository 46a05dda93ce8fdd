package dev.hotgraft.mods;

import dev.hotgraft.spi.host.Host;
import java.util.Collection;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;

/** A mod that needs a restart runs once in a game, and only if it was there and switched on when the game began. */
final class RestartRule {

    private final Set<String> mayStillStart;
    private final AtomicBoolean gameBegun;

    RestartRule(Host host) {
        mayStillStart = host.lasting("mods.mayStillStart", ConcurrentHashMap::newKeySet);
        gameBegun = host.lasting("mods.gameBegun", AtomicBoolean::new);
    }

    /** Only the first call in a game counts. */
    void gameBeginsWith(Collection<String> ids) {
        if (!gameBegun.getAndSet(true)) {
            mayStillStart.addAll(ids);
        }
    }

    boolean hasGameBegun() {
        return gameBegun.get();
    }

    boolean mayStart(Installed mod) {
        return !mod.file.info().needsRestart() || mayStillStart.contains(mod.id());
    }

    void started(Installed mod) {
        mayStillStart.remove(mod.id());
    }

    /** One of these mods that must not be stopped. */
    Optional<Installed> objector(Collection<Installed> mods) {
        return mods.stream()
                .filter(mod -> mod.isRunning() && mod.file.info().needsRestart())
                .findFirst();
    }
}
