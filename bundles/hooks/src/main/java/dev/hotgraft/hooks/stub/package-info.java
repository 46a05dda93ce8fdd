/** The machine code between the game and Java. */
@NullMarked
package dev.hotgraft.hooks.stub;

import org.jspecify.annotations.NullMarked;
