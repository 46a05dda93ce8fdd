/** Changes a function of the game with a hook. */
@NullMarked
package doom.armour;

import org.jspecify.annotations.NullMarked;
