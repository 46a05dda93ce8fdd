/** The overlay's Mods tab, and the toasts that tell of mods. */
@NullMarked
package dev.hotgraft.inspector;

import org.jspecify.annotations.NullMarked;
