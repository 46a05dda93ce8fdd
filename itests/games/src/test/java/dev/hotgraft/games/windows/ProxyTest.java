package dev.hotgraft.games.windows;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.games.Programs;
import dev.hotgraft.testkit.Await;
import dev.hotgraft.testkit.Child;
import dev.hotgraft.testkit.GameExtension;
import dev.hotgraft.testkit.ModSource;
import dev.hotgraft.testkit.Outcome;
import dev.hotgraft.testkit.Rig;
import dev.hotgraft.testkit.Wine;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Games that are started as usual, with Hotgraft unzipped beside them. */
@Tag("windows")
@ExtendWith(GameExtension.class)
class ProxyTest {
    private static Path proxy(Rig rig, String name) {
        return rig.windowsSide().resolve("hotgraft/proxy").resolve(name);
    }

    private static Path install(Rig rig, Path game, String... proxies) throws IOException {
        Path folder = Files.createDirectories(rig.folder().resolve("Spiel ü"));
        Files.createSymbolicLink(folder.resolve("hotgraft"), rig.windowsSide().resolve("hotgraft"));
        for (String name : proxies) {
            Files.copy(proxy(rig, name), folder.resolve(name));
        }
        rig.environment().put("WINEDLLOVERRIDES", Wine.OVERRIDES + ";version,winmm,dinput8=n,b");
        rig.environment().put("HOTGRAFT_LAUNCH_HOME", rig.home().toString());
        return Files.copy(game, folder.resolve(game.getFileName()));
    }

    @Test
    void theArchiveUnzippedBesideAGameHoldsItBeforeItsMainFunction(Rig rig) throws IOException {
        Path folder = Files.createDirectory(rig.folder().resolve("Spiel ü"));
        rig.start(List.of("unzip", "-q", ArchiveTest.archive().toString(), "-d", folder.toString()))
                .finish()
                .orFail();
        Path game = Files.copy(Stage.GAME, folder.resolve("stage.exe"));
        rig.environment().put("WINEDLLOVERRIDES", Wine.OVERRIDES + ";version=n,b");
        Outcome first = rig.startAlone(game, "--blind").finish().orFail();
        assertThat(first.err()).startsWith("Hotgraft: Put mods for this game in C:");
        rig.useHome(rig.wine()
                .prefix()
                .resolve("drive_c"
                        + first.err()
                                .replaceAll("(?s).*in C:(.*).mods\\s*", "$1")
                                .replace('\\', '/')));
        rig.add(Stage.plus());
        rig.environment().put("HOTGRAFT_JVM_OPTIONS", "-Xlog:class+load");

        Child second = rig.startAlone(game, "--blind");

        assertThat(second.ask("add-often 1")).isEqualTo("12");
        assertThat(rig.said("plus")).containsExactly("progress 1");
        assertThat(rig.log())
                .as("a class from the start-up cache")
                .containsPattern("org.apache.felix.framework.Felix source: shared objects file");
        assertThat(second.finish().orFail().err()).isEmpty();
    }

    @Test
    void threeProxiesForwardTheirCallsAndStartHotgraftOnce(Rig rig) throws IOException {
        Outcome alone = rig.startAlone(Programs.forWindows("forwarded.exe")).finish();
        rig.add(ModSource.of("hello").onStart("log.info(\"hello\");"));

        Outcome proxied = rig.startAlone(
                        install(rig, Programs.forWindows("forwarded.exe"), "version.dll", "winmm.dll", "dinput8.dll"))
                .finish();

        assertThat(alone.out()).matches("[1-9]\\d* 45564157 0");
        assertThat(proxied).isEqualTo(alone);
        assertThat(rig.said("hello")).containsExactly("hello");
    }

    @ParameterizedTest
    @ValueSource(strings = {"version.dll", "winmm.dll", "dinput8.dll"})
    void aProxyHasEveryExportOfTheSystemsDll(String name, Rig rig) {
        List<String> real = ArchiveTest.exportsOf(
                rig, rig.wine().prefix().resolve("drive_c/windows/system32").resolve(name));

        assertThat(real).isNotEmpty();
        assertThat(ArchiveTest.exportsOf(rig, proxy(rig, name))).containsAll(real);
    }

    @Test
    void anAsiThatIsLoadedLateStartsTheMods(Rig rig) throws IOException {
        rig.add(Stage.mod("plus")
                .onStart(
                        "hooks.around(symbols.function(\"add\", Two.class), next -> (a, b) -> next.call(a, b) + 10);"));
        Child game = rig.startAlone(install(rig, Programs.forWindows("standin.exe"), "hotgraft.asi"), "none");
        assertThat(game.ask("add 1 1")).isEqualTo("2 in 1");

        assertThat(game.ask("load hotgraft.asi")).isEqualTo("loaded");

        Await.value("the mod's hook", () -> game.ask("add 1 1"), "12 in 1"::equals);
        game.finish().orFail();
    }

    @Test
    void aGameThatUnpacksItselfIsHeldAtItsFirstCallFromUnpackedCode(Rig rig) throws IOException {
        Path game = install(rig, Programs.forWindows("unpacker.exe"), "version.dll");
        byte[] content = Files.readAllBytes(game);
        ByteBuffer headers = ByteBuffer.wrap(content).order(java.nio.ByteOrder.LITTLE_ENDIAN);
        int firstSection = headers.getInt(0x3c) + 24 + headers.getShort(headers.getInt(0x3c) + 20);
        for (int i = 0; i < headers.getInt(firstSection + 8); i++) {
            content[headers.getInt(firstSection + 20) + i] ^= 0x5a;
        }
        Files.write(game, content);
        rig.add(Stage.mod("finder")
                .with("public interface Secret { int call(); }")
                .onStart("""
        hooks.around(symbols.functionAt(symbols.matching("B8 E7 C2 5E 00 C3").address(), Secret.class), next -> () -> next.call() + 1);
        log.info("progress " + symbols.data("progress", Word.class).get());
        """));

        for (int run = 0; run < 2; run++) {
            Child running = rig.startAlone(game, "--blind");
            assertThat(running.ask("secret")).isEqualTo("5ec2e8");
            assertThat(rig.said("finder")).containsExactly("progress 0");
            assertThat(rig.log()).contains("The game has unpacked itself.");
            running.finish().orFail();
        }
    }

    @Test
    void withoutItsFolderAProxyStillForwardsAndSaysWhy(Rig rig) throws IOException {
        Path game = install(rig, Programs.forWindows("forwarded.exe"), "winmm.dll");
        Files.delete(game.resolveSibling("hotgraft"));

        Outcome outcome = rig.startAlone(game).finish();

        assertThat(outcome.status()).isEqualTo(7);
        assertThat(outcome.out()).contains("45564157");
        assertThat(outcome.err()).contains("The game runs without mods", "WINMM.dll", "Unpack Hotgraft again");
    }
}
