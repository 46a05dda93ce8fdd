/** Typed settings, saved as TOML. */
@NullMarked
package dev.hotgraft.settings;

import org.jspecify.annotations.NullMarked;
