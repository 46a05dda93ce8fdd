/** Reading executables and libraries. */
@NullMarked
package dev.hotgraft.lib.binary;

import org.jspecify.annotations.NullMarked;
