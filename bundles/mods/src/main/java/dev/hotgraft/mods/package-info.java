/** Finding, installing, starting and swapping mods, and saying why one is not running. */
@NullMarked
package dev.hotgraft.mods;

import org.jspecify.annotations.NullMarked;
