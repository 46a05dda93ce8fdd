/** Finding out what a game's code does, from the shell and the overlay. */
@NullMarked
package dev.hotgraft.explorer;

import org.jspecify.annotations.NullMarked;
