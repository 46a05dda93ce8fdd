package dev.hotgraft.overlay;

import dev.hotgraft.api.Log;
import dev.hotgraft.spi.render.DrawList;
import dev.hotgraft.spi.render.Renderer;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The draw list, and the renderer that paints it. */
final class Display {

    private final Log log;
    private final DrawList list = new DrawList();
    private final Set<String> logged = new HashSet<>();
    private volatile List<Renderer> renderers = List.of();
    private volatile @Nullable String problem;
    private @Nullable String cause;
    private @Nullable Renderer held;

    Display(Log log) {
        this.log = log;
    }

    synchronized void add(Renderer renderer) {
        renderers = Stream.concat(renderers.stream(), Stream.of(renderer)).toList();
    }

    synchronized void remove(Renderer renderer) {
        renderers = renderers.stream().filter(other -> !other.equals(renderer)).toList();
    }

    /** The renderer of the graphics API that the game uses. */
    @Nullable
    Renderer presenting() {
        return Renderer.inUse(renderers);
    }

    DrawList list() {
        return list;
    }

    /** Has the list painted from now on. Returns the size to draw for, once the renderer knows it. */
    Renderer.@Nullable Size hold() {
        Renderer renderer = presenting();
        if (!Objects.equals(renderer, held)) {
            letGo();
            held = renderer;
            if (renderer != null) {
                renderer.show(list);
            }
        }
        if (renderer == null) {
            return null;
        }
        note(renderer.problem());
        return renderer.size() instanceof Renderer.Size size && size.width() > 0 && size.height() > 0 ? size : null;
    }

    private void note(@Nullable String latest) {
        if (!Objects.equals(latest, cause)) {
            cause = latest;
            problem = latest == null ? null : "The overlay cannot be drawn: " + latest + ".";
            if (problem instanceof String sentence && logged.add(sentence)) {
                log.warn(sentence + " Mods run all the same.");
            }
        }
    }

    @Nullable
    String problem() {
        return problem;
    }

    void clear() {
        synchronized (list) {
            list.clear();
        }
    }

    void letGo() {
        if (held != null) {
            held.show(null);
            held = null;
            clear();
            note(null);
        }
    }
}
