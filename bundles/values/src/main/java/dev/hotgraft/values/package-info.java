/** The pool of what a frame has borrowed or made. */
@NullMarked
package dev.hotgraft.values;

import org.jspecify.annotations.NullMarked;
