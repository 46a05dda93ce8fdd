/** Hooked functions, and the chains of handlers on them. */
@NullMarked
package dev.hotgraft.hooks;

import org.jspecify.annotations.NullMarked;
