/** Hooks on scripts and events, as links of the core's chains. */
@NullMarked
package dev.hotgraft.gamemaker.hook;

import org.jspecify.annotations.NullMarked;
