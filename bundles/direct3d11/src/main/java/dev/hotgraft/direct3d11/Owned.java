package dev.hotgraft.direct3d11;

import java.util.ArrayList;
import java.util.List;

/** References that are released together. */
final class Owned {
    private final List<Long> objects = new ArrayList<>();

    long keep(long object) {
        objects.add(object);
        return object;
    }

    void releaseAll() {
        objects.reversed().forEach(Com::release);
        objects.clear();
    }
}
