/** What a hooked call passes through in Java. */
@NullMarked
package dev.hotgraft.hooks.chain;

import org.jspecify.annotations.NullMarked;
