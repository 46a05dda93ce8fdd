/** Calls the runner and moves values in and out of it. All but the thread check is for the game thread alone. */
@NullMarked
package dev.hotgraft.gamemaker.runner;

import org.jspecify.annotations.NullMarked;
