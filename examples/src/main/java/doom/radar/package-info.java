/** A radar for dsda-doom. */
@NullMarked
package doom.radar;

import org.jspecify.annotations.NullMarked;
