/** Lets the player, or whoever runs a server, say what becomes of slow mods. */
@NullMarked
package dev.hotgraft.budgets;

import org.jspecify.annotations.NullMarked;
