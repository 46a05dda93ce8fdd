package doom.radar;

import dev.hotgraft.api.Mod;
import dev.hotgraft.api.settings.Help;
import dev.hotgraft.api.settings.Label;
import dev.hotgraft.api.settings.Range;
import dev.hotgraft.api.settings.Setting;
import dev.hotgraft.api.settings.Settings;
import dev.hotgraft.api.ui.Canvas;
import dev.hotgraft.api.ui.Hud;
import dev.hotgraft.api.ui.Panel;
import dev.hotgraft.api.ui.Tone;
import dev.hotgraft.api.ui.Ui;
import doom.state.api.DoomState;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Shows the walls, monsters and items around the player, with straight ahead at the top. */
@Mod(name = "Radar", version = "1.0.0")
@Component(immediate = true)
public final class Radar implements Hud, Panel {

    private static final float MARGIN = 10;
    private static final int WALL = 0xff8a97a8;
    private static final int MONSTER = 0xffff6b62;
    private static final int ITEM = 0xfff0bd5a;
    private static final int PLAYER = 0xff56d397;

    public record Config(
            @Help("How far it sees, in map units. A door is about 128 wide.") @Range(min = 300, max = 3000)
            int range,

            @Range(min = 100, max = 400) int size,
            @Label("Show items") boolean items) {}

    private final DoomState doom;
    private final Setting<Config> config;

    @Activate
    public Radar(@Reference DoomState doom, @Reference Settings settings) {
        this.doom = doom;
        this.config = settings.bind(new Config(1000, 190, true));
    }

    @Override
    public void draw(Canvas screen) {
        if (doom.inLevel()) {
            float side = config.get().size() * screen.scale();
            float margin = MARGIN * screen.scale();
            drawMap(screen, screen.width() - side - margin, margin, side);
        }
    }

    @Override
    public void draw(Ui ui) {
        if (!doom.inLevel()) {
            ui.text("No level is being played.", Tone.MUTED);
            return;
        }
        int[] monsters = {0};
        doom.forEachThing((kind, _, _) -> monsters[0] += kind == DoomState.Kind.MONSTER ? 1 : 0);
        ui.text(doom.level() + ": " + monsters[0] + " monsters are alive. They are red, and items are yellow.");
        ui.canvas(Ui.FILL, Ui.FILL, canvas -> drawMap(canvas, 0, 0, Math.min(canvas.width(), canvas.height())));
    }

    private void drawMap(Canvas canvas, float left, float top, float side) {
        Config now = config.get();
        View view = new View(doom.position(), left + side / 2, top + side / 2, side / 2 / now.range());
        float dot = 3 * canvas.scale();
        canvas.fillRectangle(left, top, side, side, 0xc00e1116);
        canvas.clip(left, top, side, side, () -> {
            doom.forEachWall((fromX, fromY, toX, toY) -> {
                if (view.mayShow(fromX, fromY, toX, toY, now.range())) {
                    canvas.line(
                            view.x(fromX, fromY),
                            view.y(fromX, fromY),
                            view.x(toX, toY),
                            view.y(toX, toY),
                            canvas.scale(),
                            WALL);
                }
            });
            doom.forEachThing((kind, x, y) -> {
                boolean isMonster = kind == DoomState.Kind.MONSTER;
                if ((isMonster || now.items()) && view.mayShow(x, y, x, y, now.range())) {
                    canvas.fillCircle(
                            view.x(x, y), view.y(x, y), isMonster ? dot : dot * 0.6f, isMonster ? MONSTER : ITEM);
                }
            });
        });
        canvas.fillCircle(view.centreX, view.centreY, dot, PLAYER);
        canvas.line(view.centreX, view.centreY, view.centreX, view.centreY - 4 * dot, dot / 2, PLAYER);
    }

    /** From the map to the screen. */
    private record View(DoomState.Position player, float centreX, float centreY, float cos, float sin) {

        View(DoomState.Position player, float centreX, float centreY, float zoom) {
            this(
                    player,
                    centreX,
                    centreY,
                    zoom * (float) Math.cos(player.angle()),
                    zoom * (float) Math.sin(player.angle()));
        }

        float x(float mapX, float mapY) {
            return centreX + (mapX - player.x()) * sin - (mapY - player.y()) * cos;
        }

        float y(float mapX, float mapY) {
            return centreY - (mapX - player.x()) * cos - (mapY - player.y()) * sin;
        }

        /** The radar's corners reach further than its range. */
        boolean mayShow(float fromX, float fromY, float toX, float toY, float range) {
            float reach = range * 1.5f;
            return Math.min(fromX, toX) < player.x() + reach
                    && Math.max(fromX, toX) > player.x() - reach
                    && Math.min(fromY, toY) < player.y() + reach
                    && Math.max(fromY, toY) > player.y() - reach;
        }
    }
}
