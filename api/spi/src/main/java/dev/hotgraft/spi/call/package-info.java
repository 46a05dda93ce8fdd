/** What is on each thread's stack, and how a native call lies in memory. */
@Export
@Version("0.1.0")
@NullMarked
package dev.hotgraft.spi.call;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
