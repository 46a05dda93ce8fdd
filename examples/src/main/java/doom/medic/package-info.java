/** Uses another mod's service, and keeps its count over a reload. */
@NullMarked
package doom.medic;

import org.jspecify.annotations.NullMarked;
