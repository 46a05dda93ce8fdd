/** Searching a file's code for byte signatures, references and strings. */
@NullMarked
package dev.hotgraft.lib.binary.scan;

import org.jspecify.annotations.NullMarked;
