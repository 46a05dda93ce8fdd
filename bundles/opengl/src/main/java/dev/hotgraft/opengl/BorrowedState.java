package dev.hotgraft.opengl;

import dev.hotgraft.spi.call.NativeFunction;
import dev.hotgraft.spi.call.RawMemory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Pieces of the game's OpenGL state, each set to what Hotgraft needs and put back. One that is right is not touched. */
final class BorrowedState {

    /** Sets a piece to these values. */
    interface Setter {
        void set(int[] values);
    }

    private static final int[] ANY = {};

    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Piece(int[] names, int[] wanted, int[] saved, Setter setter) {}

    private final Gl gl;
    private final List<Piece> pieces = new ArrayList<>();

    BorrowedState(Gl gl) {
        this.gl = gl;
    }

    /** A piece that one query reads whole, or of which each query reads one value. */
    void need(int[] names, int[] wanted, Setter setter) {
        pieces.add(new Piece(names, wanted, new int[wanted.length], setter));
    }

    /** A piece that the caller changes as it goes. */
    void keep(int name, int values, Setter setter) {
        pieces.add(new Piece(new int[] {name}, ANY, new int[values], setter));
    }

    /** A piece with one value, set by a function that takes just that. */
    void need(int name, int wanted, String function) {
        NativeFunction setter = gl.function(function);
        need(new int[] {name}, new int[] {wanted}, values -> setter.call(values[0]));
    }

    /** A piece with one value, set by a function that takes a target before it. */
    void need(int name, int wanted, String function, int target) {
        NativeFunction setter = gl.function(function);
        need(new int[] {name}, new int[] {wanted}, values -> setter.call(target, values[0]));
    }

    void needEnabled(int capability, boolean enabled) {
        NativeFunction enable = gl.function("glEnable");
        NativeFunction disable = gl.function("glDisable");
        need(
                new int[] {capability},
                new int[] {enabled ? 1 : 0},
                values -> (values[0] != 0 ? enable : disable).call(capability));
    }

    void borrow() {
        for (int i = 0; i < pieces.size(); i++) {
            Piece piece = pieces.get(i);
            int[] saved = piece.saved();
            for (int n = 0; n < piece.names().length; n++) {
                gl.getIntegerv.call(piece.names()[n], gl.scratch + (long) n * Integer.BYTES);
            }
            for (int n = 0; n < saved.length; n++) {
                saved[n] = RawMemory.getInt(gl.scratch + (long) n * Integer.BYTES);
            }
            if (piece.wanted().length > 0 && !Arrays.equals(saved, piece.wanted())) {
                piece.setter().set(piece.wanted());
            }
        }
    }

    /** In reverse, since one piece may say what another means, as the active texture does. */
    void giveBack() {
        for (int i = pieces.size() - 1; i >= 0; i--) {
            Piece piece = pieces.get(i);
            if (!Arrays.equals(piece.saved(), piece.wanted())) {
                piece.setter().set(piece.saved());
            }
        }
    }
}
