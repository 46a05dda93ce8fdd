/** What the loader knows of the game's code. */
@Export
@Version("0.1.0")
@NullMarked
package dev.hotgraft.spi.symbol;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
