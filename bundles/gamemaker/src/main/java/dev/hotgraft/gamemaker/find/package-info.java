/** Finds the runner's tables and helpers by reading its memory. Nothing here calls the game. */
@NullMarked
package dev.hotgraft.gamemaker.find;

import org.jspecify.annotations.NullMarked;
