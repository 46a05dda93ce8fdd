/** Recognises a GameMaker game, and offers each service once what it needs is proved. */
@NullMarked
package dev.hotgraft.gamemaker;

import org.jspecify.annotations.NullMarked;
