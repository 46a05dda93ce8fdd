package dev.hotgraft.settings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.api.Log;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsFileTest {

    record Window(int low, int high) {
        Window {
            if (low > high) {
                throw new IllegalArgumentException("low is above high");
            }
        }
    }

    @TempDir
    Path home;

    private Path path;
    private SettingsFile file;
    private Binding<Window> binding;

    @BeforeEach
    void bind() throws IOException {
        path = Files.createDirectory(home.resolve("settings")).resolve("mod.toml");
        Log silent =
                (Log) Proxy.newProxyInstance(Log.class.getClassLoader(), new Class<?>[] {Log.class}, (_, _, _) -> null);
        file = new SettingsFile(home, "mod", silent, _ -> {});
        binding = new Binding<>(file, new Window(1, 5), null);
        file.add(binding);
        file.save();
    }

    @Test
    void anEditAndAChangeToDifferentKeysBothSurvive() throws IOException {
        binding.set(new Window(2, 5));
        Files.writeString(path, "low = 1\nhigh = 9\n");

        file.save();

        assertThat(path).hasContent("low = 2\nhigh = 9\n");
    }

    @Test
    void thePlayersLaterEditOfTheSameKeyWins() throws IOException {
        binding.set(new Window(2, 5));
        Files.writeString(path, "low = 3\nhigh = 5\n");

        file.save();

        assertThat(binding.get()).isEqualTo(new Window(3, 5));
    }

    @Test
    void aDeletedLineGoesBackToItsDefault() throws IOException {
        binding.set(new Window(2, 7));
        file.save();
        Files.writeString(path, "high = 7\n");

        file.reread();

        assertThat(binding.get()).isEqualTo(new Window(1, 7));
    }

    @Test
    void valuesThatTheRecordRefusesTogetherAreAMistake() throws IOException {
        Files.writeString(path, "low = 8\nhigh = 2\n");

        file.save();

        assertThat(binding.get()).isEqualTo(new Window(1, 5));
        assertThat(file.mistakes()).singleElement().asString().contains("low is above high");
    }

    @Test
    void aFileInAnotherEncodingIsReportedAndLeftAlone() throws IOException {
        byte[] utf16 = "low = 2\n".getBytes(StandardCharsets.UTF_16);
        Files.write(path, utf16);

        binding.set(new Window(0, 5));
        file.save();

        assertThat(path).hasBinaryContent(utf16);
        assertThat(file.mistakes()).singleElement().asString().contains("UTF-8");

        Files.writeString(path, "low = 1\n");
        file.save();
        assertThat(path).hasContent("low = 0\n");
    }

    @Test
    void aLinkedFileStaysLinked() throws IOException {
        Path elsewhere = Files.move(path, home.resolve("synced.toml"));
        Files.createSymbolicLink(path, elsewhere);

        binding.set(new Window(4, 5));
        file.save();

        assertThat(path).isSymbolicLink();
        assertThat(elsewhere).content().contains("low = 4");
    }
}
