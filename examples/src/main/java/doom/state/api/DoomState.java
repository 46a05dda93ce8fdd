package doom.state.api;

/** The game of dsda-doom as it stands. Call it on the game thread or in a hook handler. */
public interface DoomState {

    /** In map units. The angle is in radians, anticlockwise from east. */
    record Position(float x, float y, double angle) {}

    /** What a thing is. */
    enum Kind {
        MONSTER,
        ITEM
    }

    /** Is told of one thing. */
    interface ThingVisitor {
        void visit(Kind kind, float x, float y);
    }

    /** Is told of one wall. */
    interface WallVisitor {
        void visit(float fromX, float fromY, float toX, float toY);
    }

    /** Whether a level is being played. The other methods mean nothing while none is. */
    boolean inLevel();

    /** Such as {@code E1M4}. */
    String level();

    /** The game's steps since the level began, 35 a second. */
    int levelTics();

    int health();

    int armour();

    /** Where the player stands and looks. */
    Position position();

    /** Visits each living monster, and each item that is still lying there. */
    void forEachThing(ThingVisitor visitor);

    /** Visits each wall that has nothing behind it. */
    void forEachWall(WallVisitor visitor);

    /** Gives the player health, up to the usual 100. Returns whether there was any to give. */
    boolean heal(int amount);
}
