package dev.hotgraft.symbols;

import dev.hotgraft.api.symbol.AmbiguousSymbolException;
import dev.hotgraft.api.symbol.MissingSymbolException;
import dev.hotgraft.lib.binary.Demangler;
import dev.hotgraft.lib.binary.Import;
import dev.hotgraft.spi.call.CheckedMemory;
import dev.hotgraft.spi.platform.CodeMemory;
import dev.hotgraft.spi.platform.LoadedModule;
import dev.hotgraft.spi.platform.Modules;
import dev.hotgraft.spi.symbol.Place;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;

/** Finds the pointers through which a module calls a function of another. */
record Imports(Lookup lookup, CodeMemory memory) {

    Located find(String name) {
        GameFile file = lookup.file("the import " + name);
        String clue = Demangler.clueOf(name);
        List<Import> found = file.binary().imports().stream()
                .filter(used -> !used.slots().isEmpty())
                .filter(used -> used.name().equals(name)
                        || (used.name().contains(clue) && Demangler.isCalled(used.name(), name)))
                .toList();
        if (found.isEmpty()) {
            throw new MissingSymbolException(
                    "it needs the import " + name + ", which " + file.name() + " does not have");
        }
        if (found.size() > 1) {
            throw new AmbiguousSymbolException(file.name() + " imports " + found.size() + " functions called " + name
                    + ": "
                    + found.stream().map(used -> Demangler.symbol(used.name())).collect(Collectors.joining(", "))
                    + ". Give the parameters of the one you mean");
        }
        List<Long> slots =
                found.getFirst().slots().stream().map(file::addressOf).toList();
        LongSupplier target = targetOf(
                file.module(), found.getFirst(), slots.getLast(), lookup.files().modules());
        return new Located(file, memory.behind(target.getAsLong()), new Place.Pointers(slots, target));
    }

    /**
     * Until its first call a pointer may lead back into the module, to code that would overwrite a hook. The result
     * outlives the mod, so it must hold nothing of that.
     */
    private static LongSupplier targetOf(LoadedModule module, Import used, long slot, Modules modules) {
        long first = CheckedMemory.pointerAt(slot);
        long bound = module.contains(first) ? modules.resolveImport(module, used.name(), used.version()) : first;
        if (bound == 0) {
            throw new MissingSymbolException("it needs the import " + used.name() + ", which no loaded library has");
        }
        return () -> {
            long pointer = CheckedMemory.pointerAt(slot);
            return module.contains(pointer) ? bound : pointer;
        };
    }
}
