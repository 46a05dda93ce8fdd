/** Finding the game's functions and variables. */
@Export
@Version("0.1.0")
@NullMarked
package dev.hotgraft.api.symbol;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
