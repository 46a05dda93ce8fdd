package doom.state;

import dev.hotgraft.api.memory.Memory;
import dev.hotgraft.api.memory.Offset;
import dev.hotgraft.api.memory.Pointer;
import dev.hotgraft.api.symbol.Symbols;
import doom.state.api.DoomState;

/** Walks dsda-doom 0.25's map and its list of things. */
public final class Level {

    private static final float FIXED_POINT = 65536;
    private static final double FULL_TURN = 1L << 32;
    private static final int LINE_BYTES = 200;
    private static final int THINKER_BYTES = 48;
    private static final int ALL_THINKERS = 4;
    private static final long CAN_BE_PICKED_UP = 0x1;
    private static final long COUNTS_AS_KILL = 0x400000;

    /** A view of {@code mobj_t}, which begins with a {@code thinker_t}. */
    public interface Thing {
        @Offset(0x8)
        @Pointer
        long next();

        @Offset(0x10)
        @Pointer
        long function();

        @Offset(0x30)
        int x();

        @Offset(0x34)
        int y();

        @Offset(0x50)
        int angle();

        @Offset(0xb8)
        long flags();

        @Offset(0xc4)
        int health();
    }

    /** A view of {@code line_t}. */
    public interface Line {
        @Offset(0x8)
        @Pointer
        long from();

        @Offset(0x10)
        @Pointer
        long to();

        @Offset(0x50)
        @Pointer
        long backSector();
    }

    /** A view of {@code vertex_t}. */
    public interface Vertex {
        @Offset(0)
        int x();

        @Offset(4)
        int y();
    }

    /** A view of a pointer variable. */
    public interface Address {
        @Offset(0)
        @Pointer
        long value();
    }

    private final Memory memory;
    private final long thinkers;
    private final long thingFunction;
    private final Address lines;
    private final DsdaState.Variable lineCount;

    Level(Symbols symbols, Memory memory) {
        this.memory = memory;
        this.thinkers = symbols.address("thinkerclasscap") + ALL_THINKERS * THINKER_BYTES;
        this.thingFunction = symbols.address("P_MobjThinker");
        this.lines = symbols.data("lines", Address.class);
        this.lineCount = symbols.data("numlines", DsdaState.Variable.class);
    }

    DoomState.Position positionOf(long address) {
        Thing thing = memory.view(address, Thing.class);
        return new DoomState.Position(
                thing.x() / FIXED_POINT, thing.y() / FIXED_POINT, thing.angle() / FULL_TURN * Math.TAU);
    }

    void forEachThing(DoomState.ThingVisitor visitor) {
        for (long at = memory.view(thinkers, Thing.class).next(); at != thinkers; ) {
            Thing thing = memory.view(at, Thing.class);
            if (thing.function() == thingFunction) {
                if ((thing.flags() & CAN_BE_PICKED_UP) != 0) {
                    visitor.visit(DoomState.Kind.ITEM, thing.x() / FIXED_POINT, thing.y() / FIXED_POINT);
                } else if ((thing.flags() & COUNTS_AS_KILL) != 0 && thing.health() > 0) {
                    visitor.visit(DoomState.Kind.MONSTER, thing.x() / FIXED_POINT, thing.y() / FIXED_POINT);
                }
            }
            at = thing.next();
        }
    }

    void forEachWall(DoomState.WallVisitor visitor) {
        for (int i = 0; i < lineCount.value(); i++) {
            Line line = memory.view(lines.value() + (long) i * LINE_BYTES, Line.class);
            if (line.backSector() == 0) {
                Vertex from = memory.view(line.from(), Vertex.class);
                Vertex to = memory.view(line.to(), Vertex.class);
                visitor.visit(
                        from.x() / FIXED_POINT, from.y() / FIXED_POINT, to.x() / FIXED_POINT, to.y() / FIXED_POINT);
            }
        }
    }
}
