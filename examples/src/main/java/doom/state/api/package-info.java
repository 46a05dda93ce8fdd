/** What the Doom State mod offers to other mods. */
@NullMarked
package doom.state.api;

import org.jspecify.annotations.NullMarked;
