/** A HUD for any game. */
@NullMarked
package hud.frametime;

import org.jspecify.annotations.NullMarked;
