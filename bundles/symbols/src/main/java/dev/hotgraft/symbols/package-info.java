/** Names of functions and variables. */
@NullMarked
package dev.hotgraft.symbols;

import org.jspecify.annotations.NullMarked;
