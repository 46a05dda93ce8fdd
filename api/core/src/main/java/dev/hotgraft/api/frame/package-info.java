/** The game thread and its frames. */
@Export
@Version("0.1.0")
@NullMarked
package dev.hotgraft.api.frame;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
