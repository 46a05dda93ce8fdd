/** One mod's view of the game: the services for values, calls and instances. */
@NullMarked
package dev.hotgraft.gamemaker.mod;

import org.jspecify.annotations.NullMarked;
