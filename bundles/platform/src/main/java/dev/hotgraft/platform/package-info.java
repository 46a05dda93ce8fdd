/** All that differs by operating system and ABI. */
@NullMarked
package dev.hotgraft.platform;

import org.jspecify.annotations.NullMarked;
