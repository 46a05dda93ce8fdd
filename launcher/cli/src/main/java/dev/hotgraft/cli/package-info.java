/** The part of the hotgraft command that is written in Java. */
@NullMarked
package dev.hotgraft.cli;

import org.jspecify.annotations.NullMarked;
