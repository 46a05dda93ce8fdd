/** Struct views and guarded calls. */
@NullMarked
package dev.hotgraft.memory;

import org.jspecify.annotations.NullMarked;
