/** Owners, and the services that say who a mod is. */
@NullMarked
package dev.hotgraft.owners;

import org.jspecify.annotations.NullMarked;
