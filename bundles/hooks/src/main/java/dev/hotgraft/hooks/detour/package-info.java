/** Reading the game's instructions, and moving them out of a jump's way. */
@NullMarked
package dev.hotgraft.hooks.detour;

import org.jspecify.annotations.NullMarked;
