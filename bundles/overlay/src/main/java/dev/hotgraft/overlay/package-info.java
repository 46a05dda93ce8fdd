/** The overlay: when it shows, what is in it, and its commands. */
@NullMarked
package dev.hotgraft.overlay;

import org.jspecify.annotations.NullMarked;
