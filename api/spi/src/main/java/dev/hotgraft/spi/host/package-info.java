/** What the process around the framework offers to the loader's bundles. */
@Export
@Version("0.1.0")
@NullMarked
package dev.hotgraft.spi.host;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
