package dev.hotgraft.games.windows;

import dev.hotgraft.testkit.Rig;
import java.util.List;

/** A value in the registry of the Wine that tests share. Closing removes it. */
record Registry(Rig rig, String key, String name) implements AutoCloseable {
    static Registry set(Rig rig, String key, String name, String type, String value) {
        rig.start(List.of("wine", "reg", "add", key, "/v", name, "/t", type, "/d", value, "/f"))
                .finish()
                .orFail();
        return new Registry(rig, key, name);
    }

    @Override
    public void close() {
        rig.start(List.of("wine", "reg", "delete", key, "/v", name, "/f"))
                .finish()
                .orFail();
    }
}
