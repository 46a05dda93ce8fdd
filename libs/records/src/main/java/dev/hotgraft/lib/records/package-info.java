/** Records as plain data, which can be saved and can pass between class loaders. */
@NullMarked
package dev.hotgraft.lib.records;

import org.jspecify.annotations.NullMarked;
