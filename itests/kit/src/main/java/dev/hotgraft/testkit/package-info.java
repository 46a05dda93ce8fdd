/** Runs games with mods, and drives them through the hotgraft command. */
@NullMarked
package dev.hotgraft.testkit;

import org.jspecify.annotations.NullMarked;
