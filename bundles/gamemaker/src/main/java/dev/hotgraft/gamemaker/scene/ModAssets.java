package dev.hotgraft.gamemaker.scene;

import dev.hotgraft.api.Registration;
import dev.hotgraft.api.gamemaker.Assets;
import dev.hotgraft.api.gamemaker.GmlValue;
import dev.hotgraft.gamemaker.mod.Missing;
import dev.hotgraft.gamemaker.mod.Session;
import dev.hotgraft.gamemaker.runner.AssetList;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import org.osgi.framework.Bundle;

/** One mod's {@link Assets}. */
public record ModAssets(Session session, Bundle mod, AssetFiles files, Sprites sprites, Sounds sounds)
        implements Assets {
    /** A runner may take any file, and fail only when it comes to play it. */
    private enum Format {
        PNG("a PNG file", 1, "PNG"),
        OGG("an Ogg Vorbis file", 0, "OggS");

        private final String description;
        private final int markAt;
        private final String mark;

        Format(String description, int markAt, String mark) {
            this.description = description;
            this.markAt = markAt;
            this.mark = mark;
        }

        boolean fits(byte[] content) {
            return content.length >= markAt + mark.length()
                    && new String(content, markAt, mark.length(), StandardCharsets.US_ASCII).equals(mark);
        }
    }

    @Override
    public GmlValue find(String name) {
        GmlValue handle = session.call("asset_get_index", name);
        if (handle.asInt() < 0) {
            throw Missing.name("asset", name, List.of());
        }
        return handle;
    }

    private GmlValue find(String name, AssetList among, String kind) {
        if (among.indexOf(name) < 0) {
            throw Missing.name(kind, name, among.names());
        }
        return find(name);
    }

    @Override
    public GmlValue addSprite(String path, int frames, int originX, int originY) {
        GmlValue sprite = sprites.add(new Sprites.Strip(fileOf(path, Format.PNG), checked(frames), originX, originY))
                .orElseThrow(() -> unloadable(path));
        session.untilStopped(() -> sprites.empty(sprite));
        return sprite;
    }

    @Override
    public Registration replaceSprite(String name, String path, int frames) {
        GmlValue sprite = find(name, session.engine().sprites(), "sprite");
        return session.untilStopped(sprites.replace(sprite, fileOf(path, Format.PNG), checked(frames))
                .orElseThrow(() -> unloadable(path)));
    }

    @Override
    public GmlValue addSound(String path) {
        GmlValue stream = streamOf(path);
        session.untilStopped(() -> sounds.silence(stream));
        return stream;
    }

    @Override
    public Registration replaceSound(String name, String path) {
        return session.untilStopped(
                sounds.replace(find(name, session.engine().sounds(), "sound").asInt(), streamOf(path)));
    }

    private GmlValue streamOf(String path) {
        return sounds.add(fileOf(path, Format.OGG)).orElseThrow(() -> unloadable(path));
    }

    private static int checked(int frames) {
        if (frames < 1) {
            throw new IllegalArgumentException("A sprite has at least 1 frame, and not " + frames);
        }
        return frames;
    }

    private static IllegalArgumentException unloadable(String path) {
        return new IllegalArgumentException("The game cannot load " + path + ". Save it again with another program");
    }

    private String fileOf(String path, Format format) {
        session.engine().runner().caller().checkThread();
        URL entry = mod.getEntry(path);
        if (entry == null) {
            throw new IllegalArgumentException(
                    "The mod's jar has no file " + path
                            + ". `hotgraft build` packs the folder called assets that is directly in a source folder, so give a path such as assets/hat.png");
        }
        try (InputStream in = entry.openStream()) {
            byte[] content = in.readAllBytes();
            if (!format.fits(content)) {
                throw new IllegalArgumentException(path + " is not " + format.description + ". Convert it to one");
            }
            return files.pathOf(content, "." + format.name().toLowerCase(Locale.ROOT));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
