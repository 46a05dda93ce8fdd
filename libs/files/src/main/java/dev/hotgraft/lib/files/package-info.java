/** Files that survive a crash, and text as editors save it. */
@NullMarked
package dev.hotgraft.lib.files;

import org.jspecify.annotations.NullMarked;
