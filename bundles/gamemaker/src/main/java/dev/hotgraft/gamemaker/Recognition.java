package dev.hotgraft.gamemaker;

import dev.hotgraft.gamemaker.find.DataFile;
import dev.hotgraft.gamemaker.find.Findings;
import dev.hotgraft.gamemaker.find.FunctionTable;
import dev.hotgraft.gamemaker.find.Image;
import dev.hotgraft.gamemaker.find.Route;
import dev.hotgraft.gamemaker.find.Stage;
import dev.hotgraft.spi.platform.LoadedModule;
import java.util.Optional;

/** What kind of game this is, and how long it took to find that and its functions. */
public record Recognition(Kind kind, Image image, FunctionTable functions, long nanos) {
    private static final int QUICKLY_SEARCHED_BYTES = 4 << 20;

    /** Each completes "This is ...". */
    public enum Kind {
        YYC("a GameMaker game built with YYC"),
        VM("a GameMaker VM game, whose scripts are bytecode"),
        UNKNOWN_SHAPE("a GameMaker game of an unknown shape"),
        OTHER("not a GameMaker game");

        private final String words;

        Kind(String words) {
            this.words = words;
        }

        @Override
        public String toString() {
            return words;
        }
    }

    static Recognition of(LoadedModule executable, Findings findings) {

        long begun = System.nanoTime();
        Image image = new Image(executable);
        boolean isWorthIt = image.sections().stream()
                        .allMatch(section -> !section.isWritable() || section.stored() < QUICKLY_SEARCHED_BYTES)
                || DataFile.beside(executable.file()) != DataFile.ABSENT;
        Optional<FunctionTable> functions = isWorthIt
                ? findings.attempt(Route.FUNCTION_ROWS, () -> FunctionTable.findIn(image, false))
                : Optional.empty();
        Kind kind = Kind.YYC;
        if (functions.isEmpty()) {
            DataFile data = DataFile.beside(executable.file());
            // A packed game unpacks into its zeros. Another engine's may have gigabytes, which reading would bring in.
            if (data == DataFile.WITHOUT_BYTECODE) {
                functions = findings.attempt(Route.FUNCTION_ROWS, () -> FunctionTable.findIn(image, true));
            }
            findings.conclude(Stage.FUNCTIONS);
            kind = switch (data) {
                case ABSENT -> Kind.OTHER;
                case WITH_BYTECODE -> Kind.VM;
                case WITHOUT_BYTECODE -> functions.isPresent() ? Kind.YYC : Kind.UNKNOWN_SHAPE;
            };
        }
        return new Recognition(kind, image, functions.orElse(FunctionTable.NONE), System.nanoTime() - begun);
    }
}
