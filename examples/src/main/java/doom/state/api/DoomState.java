package doom.state.api;

/** The game of dsda-doom as it stands. Call it on the game thread or in a hook handler. */
public interface DoomState {

    /** Whether a level is being played. The other methods mean nothing while none is. */
    boolean inLevel();

    /** Such as {@code E1M4}. */
    String level();

    /** The game's steps since the level began, 35 a second. */
    int levelTics();

    int health();

    int armour();

    /** Gives the player health, up to the usual 100. Returns whether there was any to give. */
    boolean heal(int amount);
}
