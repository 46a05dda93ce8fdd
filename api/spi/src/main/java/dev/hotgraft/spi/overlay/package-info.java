/** How a part of the loader appears in the overlay. */
@Export
@Version("0.1.0")
@NullMarked
package dev.hotgraft.spi.overlay;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
