package dev.hotgraft.owners;

import dev.hotgraft.api.DataFolder;
import dev.hotgraft.spi.host.Host;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.osgi.service.component.ComponentContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ServiceScope;

/** Each mod's {@link DataFolder}: {@code data/ID} in the home. */
@Component(service = DataFolder.class, scope = ServiceScope.BUNDLE)
public final class ModDataFolder implements DataFolder {

    private final Path folder;

    @Activate
    public ModDataFolder(ComponentContext context, @Reference Host host) {
        folder = host.launch()
                .home()
                .resolve("data")
                .resolve(context.getUsingBundle().getSymbolicName());
    }

    @Override
    public Path path() {
        try {
            return Files.createDirectories(folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
