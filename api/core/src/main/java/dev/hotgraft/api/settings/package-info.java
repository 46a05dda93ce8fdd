/** Settings that players can edit while the game runs. */
@Export
@Version("0.1.0")
@NullMarked
package dev.hotgraft.api.settings;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
