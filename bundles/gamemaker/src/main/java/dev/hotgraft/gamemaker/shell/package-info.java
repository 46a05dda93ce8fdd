/** The {@code gml} command, with which a script drives the game. */
@NullMarked
package dev.hotgraft.gamemaker.shell;

import org.jspecify.annotations.NullMarked;
