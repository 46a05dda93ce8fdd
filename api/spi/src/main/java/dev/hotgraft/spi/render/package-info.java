/** What the overlay hands to a graphics API. */
@Export
@Version("0.1.0")
@NullMarked
package dev.hotgraft.spi.render;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
