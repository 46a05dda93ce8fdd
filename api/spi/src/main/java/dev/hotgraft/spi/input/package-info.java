/** The way from a window system's events to the game, the overlay and mods. */
@Export
@Version("0.1.0")
@NullMarked
package dev.hotgraft.spi.input;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
