package dev.hotgraft.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.testkit.Await;
import dev.hotgraft.testkit.GameExtension;
import dev.hotgraft.testkit.ModSource;
import dev.hotgraft.testkit.Picture;
import dev.hotgraft.testkit.Player;
import dev.hotgraft.testkit.Rig;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@Tag("overlay")
@ExtendWith(GameExtension.class)
class OverlayUiTest {

    private static ModSource panel(String id, String members, String body) {
        return ModSource.of(id).implementing("Panel").with(members).with("public void draw(Ui ui) {" + body + "}");
    }

    private static ModSource hud(String id, String members, String body) {
        return ModSource.of(id)
                .implementing("Hud")
                .with(members)
                .with("public void draw(Canvas screen) {" + body + "}");
    }

    @Test
    void eachWidgetReturnsWhatThePlayerDid(Rig rig) {
        rig.add(panel(
                "gallery",
                "int first, second, whole, row = -1; double part; boolean flag; String fruit = \"apple\", said = \"\", kept = \"\";",
                """
                ui.text("state " + List.of(first, second, flag, whole, part, fruit, row, said, kept));
                if (ui.button("Same ##%s%n")) first++;
                ui.sameLine();
                if (ui.button("Same ##%s%n")) second++;
                ui.sameLine();
                ui.disabled(true, () -> { if (ui.button("Never")) first += 100; });
                ui.sameLine();
                flag = ui.checkbox("Flag", flag);
                whole = ui.slider("Whole", whole, 0, 10);
                part = ui.slider("Part", part, 0, 1.0);
                fruit = ui.combo("Fruit", fruit, List.of("apple", "pear"));
                kept = ui.edit("Kept", kept);
                ui.prompt("Say").ifPresent(line -> said += line + ";");
                ui.tree("Tree " + System.nanoTime() % 10, () -> ui.table("t", List.of(new Column("A", 1)), 1, (r, c) -> ui.text("leaf")));
                ui.list("rows", 1_000_000, 80, index -> { if (ui.selectable("Row " + index, index == row)) row = index; });
                """));
        Witness witness = Witness.play(rig, "x11");
        Player player = witness.player();
        player.opensOverlay();

        player.clicks("Fruit");
        player.sees("pear");
        player.does("key Escape");
        player.seesNo("pear");
        Stream.of("Same ##%s%n", "Never", "Flag", "Whole", "Part", "Fruit", "pear", "Row 1")
                .forEach(player::clicks);
        player.sees("state [0, 1, true, 5, 0.5, pear, 1, , ]");
        assertThat(player.reads()).doesNotContain("Row 9", "leaf");

        player.clicks("Say");
        player.types("one\ntwo\n");
        player.does("key Up key Up key x key Return");
        player.sees("one;two;onex;");
        player.clicks("Kept");
        player.types("draft");
        assertThat(player.reads()).doesNotContain("draft]");
        player.closesOverlay();
        player.opensOverlay();
        player.sees("draft]");

        Player.Widget tree = player.widgets().stream()
                .filter(widget -> widget.text().startsWith("Tree"))
                .findFirst()
                .orElseThrow();
        player.clicksAt(tree.x() + 40, tree.y() + 5);
        player.sees("leaf");
        assertThat(rig.log()).doesNotContain("WARN", "ERROR");
    }

    @Test
    void aHudShowsShapesTextAndImagesWhileTheOverlayIsClosed(Rig rig) throws IOException {
        BufferedImage png = new BufferedImage(2, 1, BufferedImage.TYPE_BYTE_INDEXED);
        png.setRGB(0, 0, 0xffff0000);
        png.setRGB(1, 0, 0xff0000ff);
        ImageIO.write(
                png,
                "png",
                Files.createDirectories(rig.home().resolve("data/shapes"))
                        .resolve("two.png")
                        .toFile());
        rig.add(hud("shapes", "Image image;", """
                        screen.fillRectangle(400, 10, 20, 10, 0xff102030);
                        screen.line(400, 40, 500, 40, 5, 0xff00ff00);
                        screen.image(image, 400, 60, 100, 10);
                        screen.image(Image.of(1, 1, 0x80ffffff), 400, 80, 10, 10);
                        screen.clip(400, 100, 10, 10, () -> screen.fillCircle(405, 105, 100, 0xffabcdef));
                        screen.text(400, 120, "Žluťoučký " + screen.width(), 0xffffff00);
                        screen.line(Float.NaN, 0, 1e30f, 0, Float.NaN, -1);
                        for (int i = 0; i < 20_000; i++) screen.fillRectangle(600, 10, 1, 1, -1);
                        screen.fillRectangle(610, 10, 3, 3, 0xff123456);
                        """)
                .onStart(
                        "image = images.fromPng(java.nio.file.Files.readAllBytes(data.path().resolve(\"two.png\")));"));
        Witness witness = Witness.play(rig, "x11 core");
        witness.game().ask("odd");
        witness.player().sees("Žluťoučký 1200.0");

        Picture frame = witness.player().screenshot();
        assertThat(List.of(frame.count(0x102030), frame.count(0xabcdef), frame.count(0x123456)))
                .containsExactly(200L, 100L, 9L);
        assertThat(List.of(frame.at(450, 40), frame.at(402, 65), frame.at(497, 65)))
                .containsExactly(0x00ff00, 0xff0000, 0x0000ff);
        assertThat(frame.at(405, 85) >> 16).isBetween(0x98, 0x9a);
        assertThat(frame.part(400, 120, 150, 20).count(0x336699)).isLessThan(2800);
        assertThat(witness.game().status("overlayVisible").getAsBoolean()).isFalse();
        assertThat(witness.game().ask("harm")).isEqualTo("none");
    }

    @Test
    void aModThatMisusesTheUiIsNamedAndSpoilsNothingElse(Rig rig) {
        Map<String, String> misuses = new TreeMap<>(Map.of(
                "ui.disabled(true, () -> ui.region(\"r\", 0, 0, () -> ui.table(\"t\", List.of(new Column(\"\", 1)), 9, 99, (r, c) -> ui.list(\"l\", 5, 50, i -> { throw new Error(\"deep\"); }))));",
                        "deep",
                "ui.keyed(\"k\", () -> draw(ui));", "nested more than",
                "while (true) ui.button(\"again\");", "more in one frame",
                "ui.table(\"t\", Collections.nCopies(65, new Column(\"c\", 1)), 1, (r, c) -> {});", "64 columns",
                "ui.region(\"r\", Float.NaN, 0, () -> {});", "A size must be",
                "ui.slider(\"s\", 0, -Double.MAX_VALUE, Double.MAX_VALUE);", "slider's min",
                "ui.text(null);", "is null",
                "if (kept != null) kept.separator(); kept = ui;", "only during the call",
                "java.util.concurrent.CompletableFuture.runAsync(ui::separator, Thread::startVirtualThread).join();",
                        "on that thread",
                "ui.canvas(9, 9, canvas -> canvas.clip(0, 0, 5, 5, () -> canvas.text(0, 0, null, 0)));",
                        "NullPointerException"));
        List<String> bodies = List.copyOf(misuses.keySet());
        String cases = IntStream.range(0, bodies.size())
                .mapToObj(i -> "case " + i + " -> {" + bodies.get(i) + "}")
                .collect(Collectors.joining("\n"));
        rig.add(panel(
                        "bad",
                        "Ui kept; int which; public record Config(int which) {}",
                        "switch (which) {" + cases + "default -> {}}")
                .onStart("which = settings.bind(new Config(0)).get().which();"));
        rig.add(hud("badhud", "", "screen.clip(0, 0, 1, 1, () -> { throw new Error(\"clipped\"); });"));
        rig.add(hud("good", "", "screen.fillRectangle(5, 600, 10, 10, 0xff123456);")
                .implementing("Panel")
                .with("public void draw(Ui ui) { ui.button(\"Fine\"); }"));
        Witness witness = Witness.play(rig, "x11");
        witness.open("Mods good Panel");
        Picture sound = witness.player().screenshot().part(445, 100, 570, 400);

        for (int i = 0; i < bodies.size(); i++) {

            witness.game().ctl("reload", "bad");
            witness.game().ctl("set", "bad", "which", "" + i);
            witness.game().ctl("reload", "bad");
            witness.open("Mods bad Panel");
            assertThat(witness.game().awaitMod("bad", "threw").reason())
                    .contains("Bad", "in its panel", misuses.get(bodies.get(i)));
            witness.open("Mods good Panel");
        }

        Await.value("the good panel", () -> witness.player().screenshot().part(445, 100, 570, 400), sound::equals);
        assertThat(witness.player().screenshot().count(0x123456)).isEqualTo(100);
        assertThat(witness.game().mod("badhud").reason()).contains("in its HUD", "clipped");
        assertThat(rig.log()).doesNotContain("ERROR overlay");
    }

    @Test
    void aPanelThatKeepsTakingTheKeyboardOrMakingRegionsLeavesTheOverlayUsable(Rig rig) {
        rig.add(
                panel(
                        "greedy",
                        "int made;",
                        "ui.focusNext(); ui.input(\"Field\", \"\"); if (made < 12_000) for (int i = 0; i < 100; i++) ui.keyed(\"k\" + made++, () -> ui.region(\"r\", 5, 5, () -> {})); else ui.text(\"enough\");"));
        Witness witness = Witness.play(rig, "x11");
        witness.player().opensOverlay();
        witness.player().sees("enough");

        witness.player().clicks("Disable");

        witness.game().awaitMod("greedy", "switched-off");
        assertThat(rig.log()).doesNotContain("ERROR");
    }

    @Test
    void randomWidgetsWithAwkwardArgumentsTripNoAssertion(Rig rig) {
        rig.add(panel(
                "random",
                """
                        Random random; int frames;
                        String text() { return List.of("", "#", "##", "###x", "%s%n%999999d", "\\0", "\\n\\n", "\\ud800", "W".repeat(70_000), "a").get(random.nextInt(10)); }
                        float size() { return new float[] {0, -1, -1e5f, 1e5f, 1e-9f, 40, 200}[random.nextInt(7)]; }
                        void some(Ui ui, int depth) {
                            Runnable inner = () -> some(ui, depth + 1);
                            for (int left = depth > 2 ? 0 : random.nextInt(depth == 0 ? 30 : 3); left > 0; left--) {
                                switch (random.nextInt(22)) {
                                    case 0 -> ui.text(text());
                                    case 1 -> ui.heading(text());
                                    case 2 -> ui.button(text());
                                    case 3, 4 -> ui.sameLine();
                                    case 5 -> ui.slider(text(), random.nextInt(), Integer.MIN_VALUE, Integer.MAX_VALUE);
                                    case 6 -> ui.slider(text(), Double.NaN, 1, 1);
                                    case 7 -> ui.combo(text(), text(), List.of(text(), text()));
                                    case 8 -> ui.selectable(text(), true, text(), Tone.BAD);
                                    case 9 -> ui.tabs(text(), List.of(text(), text()));
                                    case 10 -> { ui.focusNext(); ui.edit(text(), text()); }
                                    case 11 -> ui.plot(text(), new float[] {Float.NaN, 1 / 0f, -1, 0}, size());
                                    case 12 -> ui.image(Image.of(1, 1, -1), size(), size());
                                    case 13 -> ui.canvas(size(), size(), canvas -> { canvas.text(0, 0, text(), -1); canvas.circle(0, 0, size(), size(), -1); inner.run(); });
                                    case 14 -> ui.tree(text(), inner);
                                    case 15 -> ui.region(text(), size(), size(), inner);
                                    case 16 -> ui.feed(text(), random.nextInt(4), size(), row -> inner.run());
                                    case 17 -> ui.table(text(), List.of(new Column(text(), 1e-30f), new Column(text(), 1e30f)), random.nextInt(3), (r, c) -> inner.run());
                                    case 18 -> ui.table(text(), List.of(new Column(text(), 1)), random.nextInt(4), size(), (r, c) -> inner.run());
                                    case 19 -> ui.disabled(true, inner);
                                    case 20 -> ui.tooltip(text());
                                    default -> ui.separator();
                                }
                            }
                        }
                        """,
                "random = new Random(frames++ / 2); some(ui, 0); if (frames == 800) log.info(\"done\");"));
        Witness witness = Witness.play(rig, "x11");
        witness.game().ask("resize 700 500");
        witness.player().pointsAt(450, 260);
        witness.open("Mods random Panel");

        Await.value("the end", rig::log, log -> log.contains("random: done") || log.contains("ERROR"));
        assertThat(rig.log()).doesNotContain("ERROR");
    }

    @Test
    void aModsPanelHudAndHotkeysDoNotOutliveIt(Rig rig) {
        rig.add(panel(
                        "all",
                        "enum Pick { ONE } public record Config(Pick pick) {}",
                        "ui.combo(\"Choice\", Pick.ONE, List.of(Pick.ONE)); ui.list(\"l\", 1, 50, row -> ui.text(\"\" + run));")
                .implementing("Hud")
                .with(
                        "long run = System.nanoTime(); public void draw(Canvas screen) { screen.text(0, 0, \"hud\", -1); }")
                .onStart("""
                        settings.bind(new Config(Pick.ONE));
                        input.hotkey(KeyBinding.parse("K"), () -> {});
                        input.pick(click -> {});
                        System.getProperties().put("run " + run, new java.lang.ref.WeakReference<>(getClass().getClassLoader()));
                        """));
        rig.add(ModSource.of("counter").onFrame("""
                if (frame.number() % 50 == 0) log.info("alive " + System.getProperties().values().stream()
                        .filter(value -> value instanceof java.lang.ref.Reference<?> loader && loader.get() != null).count());
                """));
        Witness witness = Witness.play(rig, "x11");

        for (String page : List.of("Panel", "Settings", "Activity", "Services", "Panel")) {
            witness.open("Mods all " + page);
            witness.game().ctl("reload", "all");
        }
        witness.player().sees("Choice");
        witness.game().ctl("remove", "all");

        Await.value(
                "no class loader",
                () -> witness.game().ctl("jvm") + rig.said("counter").getLast(),
                said -> said.endsWith("alive 0"));
    }
}
