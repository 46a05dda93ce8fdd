/** The game thread, as the loader's bundles use it. */
@Export
@Version("0.1.0")
@NullMarked
package dev.hotgraft.spi.frame;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
