/** Who gets each key and click: the game, the overlay or a mod. */
@NullMarked
package dev.hotgraft.input;

import org.jspecify.annotations.NullMarked;
