/** Each speed target beside its baseline, measured through the built product. */
@NullMarked
package dev.hotgraft.benchmarks;

import org.jspecify.annotations.NullMarked;
