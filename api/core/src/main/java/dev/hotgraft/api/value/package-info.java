/** What a mod borrows or makes for one frame. */
@Export
@Version("0.1.0")
@NullMarked
package dev.hotgraft.api.value;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
