/** Offers the state of dsda-doom as a service, so that other mods need no offsets. */
@NullMarked
package doom.state;

import org.jspecify.annotations.NullMarked;
