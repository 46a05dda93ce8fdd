package dev.hotgraft.games.hooks;

import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;

/** The tests of hooks, on the Windows builds of their stand-ins. */
@Tag("windows")
class HooksOnWindowsTest {
    @Nested
    class Handlers extends HandlersTest {}

    @Nested
    class Places extends HookPlacesTest {}

    @Nested
    class Safety extends HookSafetyTest {}

    @Nested
    class Guards extends GuardedCallsTest {}

    @Nested
    class Finding extends FindingTest {}

    @Nested
    class Exploring extends ExploringTest {}

    @Nested
    class Detours extends DetoursTest {}
}
