/** All that differs by operating system. */
@Export
@Version("0.1.0")
@NullMarked
package dev.hotgraft.spi.platform;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
