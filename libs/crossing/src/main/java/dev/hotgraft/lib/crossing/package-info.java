/** Generating the code that carries a call between Java and the game. */
@NullMarked
package dev.hotgraft.lib.crossing;

import org.jspecify.annotations.NullMarked;
