package dev.hotgraft.spi.platform;

import dev.hotgraft.api.Registration;
import java.nio.file.Path;

/** Notices changes on disk. */
public interface FolderWatcher {

    /**
     * Creates the folder if need be, and calls the listener on a loader thread shortly after anything in or below it
     * has changed. A burst of changes gives one call.
     */
    Registration watch(Path folder, Runnable listener);
}
