/** Input from SDL2. */
@NullMarked
package dev.hotgraft.sdl2;

import org.jspecify.annotations.NullMarked;
