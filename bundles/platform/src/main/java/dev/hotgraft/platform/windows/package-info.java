/** Windows' memory, threads, libraries and unwind data. */
@NullMarked
package dev.hotgraft.platform.windows;

import org.jspecify.annotations.NullMarked;
