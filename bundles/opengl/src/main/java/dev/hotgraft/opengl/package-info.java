/** OpenGL games. */
@NullMarked
package dev.hotgraft.opengl;

import org.jspecify.annotations.NullMarked;
