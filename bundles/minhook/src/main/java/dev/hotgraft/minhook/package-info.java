/** Detours by MinHook, for players who supply its DLL. */
@NullMarked
package dev.hotgraft.minhook;

import org.jspecify.annotations.NullMarked;
