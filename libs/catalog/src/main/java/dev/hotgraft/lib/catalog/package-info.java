/** Which mods a folder holds, and what each says of itself. */
@NullMarked
package dev.hotgraft.lib.catalog;

import org.jspecify.annotations.NullMarked;
