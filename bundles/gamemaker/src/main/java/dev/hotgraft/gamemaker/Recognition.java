package dev.hotgraft.gamemaker;

import dev.hotgraft.gamemaker.find.DataFile;
import dev.hotgraft.gamemaker.find.Findings;
import dev.hotgraft.gamemaker.find.FunctionTable;
import dev.hotgraft.gamemaker.find.Image;
import dev.hotgraft.gamemaker.find.Route;
import dev.hotgraft.gamemaker.find.Stage;
import dev.hotgraft.lib.binary.Binary;
import dev.hotgraft.lib.binary.MalformedBinaryException;
import dev.hotgraft.lib.binary.Section;
import dev.hotgraft.spi.platform.LoadedModule;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** What kind of game this is, as far as its files tell, and how long it took to find that and its functions. */
public record Recognition(Kind kind, Image image, FunctionTable functions, long nanos) {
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
DataFile data = DataFile.beside(executable.file());
        List<Section> sections;
        try {
            sections = Section.of(Binary.open(executable.file()));
        } catch (IOException | MalformedBinaryException _) {
            return new Recognition(Kind.OTHER, new Image(executable, List.of()), FunctionTable.NONE, 0);
        }
        Image image = new Image(executable, sections);
        // Another engine's game may have gigabytes of zeros, which reading would bring into memory.
        Image searched = data == DataFile.ABSENT
                ? new Image(
                        executable, sections.stream().map(Section::storedPart).toList())
                : image;
        Optional<FunctionTable> functions = findings.attempt(Route.FUNCTION_ROWS, () -> FunctionTable.findIn(searched));
        findings.conclude(Stage.FUNCTIONS);
        Kind kind = functions.isPresent()
                ? Kind.YYC
                : data == DataFile.WITH_BYTECODE ? Kind.VM : data == DataFile.ABSENT ? Kind.OTHER : Kind.UNKNOWN_SHAPE;
        return new Recognition(kind, image, functions.orElse(FunctionTable.NONE), System.nanoTime() - begun);
    }
}
