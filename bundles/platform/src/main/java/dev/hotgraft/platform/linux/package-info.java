/** Linux's memory, threads and libraries. */
@NullMarked
package dev.hotgraft.platform.linux;

import org.jspecify.annotations.NullMarked;
