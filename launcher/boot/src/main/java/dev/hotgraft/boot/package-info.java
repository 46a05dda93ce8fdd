/** Starts the framework inside the game. */
@NullMarked
package dev.hotgraft.boot;

import org.jspecify.annotations.NullMarked;
