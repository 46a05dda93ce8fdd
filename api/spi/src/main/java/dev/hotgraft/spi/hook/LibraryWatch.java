package dev.hotgraft.spi.hook;

import dev.hotgraft.api.Log;
import dev.hotgraft.api.Registration;
import dev.hotgraft.api.hook.HookException;
import dev.hotgraft.api.hook.Hooks;
import dev.hotgraft.api.symbol.MissingSymbolException;
import dev.hotgraft.api.symbol.Symbols;
import dev.hotgraft.spi.platform.LoadedModule;
import dev.hotgraft.spi.platform.Modules;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Keeps something attached to a library for as long as the game has that loaded. */
public final class LibraryWatch implements Registration {

    /** What a watch needs, as the bundle that it works for was given them. */
    public record Services(Modules modules, Symbols symbols, Hooks hooks, Log log) {}

    /** What is attached. */
    public interface Attachment {

        /** Its hooks are gone by now. If the library is too, none of its functions may be called. */
        void detach(boolean stillLoaded);
    }

    private final Services services;
    private final List<String> names;
    private final Function<Library, Attachment> attach;
    private final Registration changes;
    private @Nullable LoadedModule module;
    private Consumer<Boolean> undo = _ -> {};
    private boolean closed;

    /** Watches for the first of these libraries that is loaded. */
    public LibraryWatch(Services services, List<String> names, Function<Library, Attachment> attach) {
        this.services = services;
        this.names = names;
        this.attach = attach;
        this.changes = services.modules().onChange(this::follow);
        follow();
    }

    private synchronized void follow() {
        LoadedModule wanted = closed ? null : find();
        if (Objects.equals(wanted, module)) {
            return;
        }
        undo.accept(module != null && services.modules().loaded().contains(module));
        undo = _ -> {};
        module = wanted;
        if (wanted != null) {
            attachTo(wanted);
        }
    }

    private @Nullable LoadedModule find() {
        for (String name : names) {
            for (LoadedModule loaded : services.modules().loaded()) {
                if (loaded.isCalled(name)) {
                    return loaded;
                }
            }
        }
        return null;
    }

    private void attachTo(LoadedModule target) {
        Library library = new Library(services.symbols().in(target.name()), services.hooks(), services.log());
        try {
            services.hooks().together(() -> {
                Attachment attachment = attach.apply(library);
                undo = stillLoaded -> {
                    library.close();
                    attachment.detach(stillLoaded);
                };
            });
        } catch (HookException | MissingSymbolException e) {
            library.close();
            services.log().warn("Hotgraft cannot use " + target.name() + ": " + e.getMessage());
        }
    }

    @Override
    public synchronized void close() {
        changes.close();
        closed = true;
        follow();
    }
}
