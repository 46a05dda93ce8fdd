/** The shell, and the ways into it. */
@NullMarked
package dev.hotgraft.shell;

import org.jspecify.annotations.NullMarked;
