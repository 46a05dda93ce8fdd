package doom.state;

import dev.hotgraft.api.Mod;
import dev.hotgraft.api.memory.Memory;
import dev.hotgraft.api.memory.Offset;
import dev.hotgraft.api.memory.Pointer;
import dev.hotgraft.api.symbol.Symbols;
import doom.state.api.DoomState;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Reads dsda-doom 0.25's own variables. */
@Mod(name = "Doom State", version = "1.0.0")
@Component
public final class DsdaState implements DoomState {

    private static final int GS_LEVEL = 0;

    /** A view of the game's {@code player_t}. */
    public interface Player {
        @Offset(0)
        @Pointer
        long body();

        @Offset(0x28)
        int health();

        @Offset(0x2c)
        int armour();
    }

    /** A view of an {@code int} variable. */
    public interface Variable {
        @Offset(0)
        int value();
    }

    /** The signature of the game's {@code P_GiveBody}. */
    public interface GiveBody {
        int call(@Pointer long player, int amount);
    }

    private final long playerAddress;
    private final Player player;
    private final Variable gameState;
    private final Variable episode;
    private final Variable map;
    private final Variable levelTime;
    private final GiveBody giveBody;
    private final Level level;

    @Activate
    public DsdaState(@Reference Symbols symbols, @Reference Memory memory) {
        level = new Level(symbols, memory);
        playerAddress = symbols.address("players");
        player = symbols.data("players", Player.class);
        gameState = symbols.data("gamestate", Variable.class);
        episode = symbols.data("gameepisode", Variable.class);
        map = symbols.data("gamemap", Variable.class);
        levelTime = symbols.data("leveltime", Variable.class);
        giveBody = symbols.function("P_GiveBody", GiveBody.class).invoker();
    }

    @Override
    public boolean inLevel() {
        return gameState.value() == GS_LEVEL && player.body() != 0;
    }

    @Override
    public String level() {
        return "E" + episode.value() + "M" + map.value();
    }

    @Override
    public int levelTics() {
        return levelTime.value();
    }

    @Override
    public int health() {
        return player.health();
    }

    @Override
    public int armour() {
        return player.armour();
    }

    @Override
    public Position position() {
        return level.positionOf(player.body());
    }

    @Override
    public void forEachThing(ThingVisitor visitor) {
        level.forEachThing(visitor);
    }

    @Override
    public void forEachWall(WallVisitor visitor) {
        level.forEachWall(visitor);
    }

    @Override
    public boolean heal(int amount) {
        return inLevel() && giveBody.call(playerAddress, amount) != 0;
    }
}
