/** How a command reaches a running game. */
@NullMarked
package dev.hotgraft.lib.control;

import org.jspecify.annotations.NullMarked;
