/** What a mod shows to the player. */
@Export
@Version("0.1.0")
@NullMarked
package dev.hotgraft.api.ui;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
