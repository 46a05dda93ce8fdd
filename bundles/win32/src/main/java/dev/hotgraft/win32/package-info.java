/** Input from the window procedure, raw input and XInput. */
@NullMarked
package dev.hotgraft.win32;

import org.jspecify.annotations.NullMarked;
