/** Hotgraft's own way to divert a function: a jump over its first instructions. */
@NullMarked
package dev.hotgraft.hooks.detour;

import org.jspecify.annotations.NullMarked;
