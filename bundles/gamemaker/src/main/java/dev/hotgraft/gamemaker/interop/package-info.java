/** Writes the game's names as Java source. The game thread only asks the runner, a little in each frame. */
@NullMarked
package dev.hotgraft.gamemaker.interop;

import org.jspecify.annotations.NullMarked;
