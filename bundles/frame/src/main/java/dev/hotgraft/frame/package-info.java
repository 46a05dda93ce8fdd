/** The game thread and the stages of a frame. */
@NullMarked
package dev.hotgraft.frame;

import org.jspecify.annotations.NullMarked;
