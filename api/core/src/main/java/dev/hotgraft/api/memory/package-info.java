/** Reading and writing the game's memory. */
@Export
@Version("0.1.0")
@NullMarked
package dev.hotgraft.api.memory;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
