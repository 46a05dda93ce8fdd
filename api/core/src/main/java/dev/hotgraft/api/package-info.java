/** What every mod uses: its identity, its log, its data and its state across reloads. */
@Export
@Version("0.1.0")
@NullMarked
package dev.hotgraft.api;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
