/** One owner a mod: its registrations, its calls in flight and its fault. */
@Export
@Version("0.1.0")
@NullMarked
package dev.hotgraft.spi.owner;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
