package dev.hotgraft.games;

import org.junit.jupiter.api.Tag;

/** Apart from the rest of the core's, since it takes as long as all of those. */
@Tag("windows")
class ReloadingOnWindowsTest extends ReloadingTest {}
