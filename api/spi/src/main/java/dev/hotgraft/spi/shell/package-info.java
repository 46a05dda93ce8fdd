/** What a bundle adds to the shell. */
@Export
@Version("0.1.0")
@NullMarked
package dev.hotgraft.spi.shell;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
