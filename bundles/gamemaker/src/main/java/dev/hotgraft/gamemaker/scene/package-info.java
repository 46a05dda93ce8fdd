/** What mods add to the game's picture and sound. */
@NullMarked
package dev.hotgraft.gamemaker.scene;

import org.jspecify.annotations.NullMarked;
