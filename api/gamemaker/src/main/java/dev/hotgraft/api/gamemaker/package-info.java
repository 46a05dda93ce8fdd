/** Mods GameMaker games by name. Unless a type says otherwise, it may be used only on the game thread: between frames, or in a hook handler. Anywhere else it throws {@link WrongThreadException}. */
@Export
@Version("0.1.0")
@NullMarked
package dev.hotgraft.api.gamemaker;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
