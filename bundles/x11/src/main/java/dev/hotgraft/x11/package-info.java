/** Input from plain Xlib. */
@NullMarked
package dev.hotgraft.x11;

import org.jspecify.annotations.NullMarked;
