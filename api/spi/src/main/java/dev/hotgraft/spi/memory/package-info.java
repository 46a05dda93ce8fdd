/** Typed access to the game, for the bundles that find things in it. */
@Export
@Version("0.1.0")
@NullMarked
package dev.hotgraft.spi.memory;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
