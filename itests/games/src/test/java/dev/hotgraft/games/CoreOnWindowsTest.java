package dev.hotgraft.games;

import dev.hotgraft.testkit.Rig;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The core's tests, on the Windows builds of their stand-ins. Only a test that names a part of Linux is replaced. */
@Tag("windows")
class CoreOnWindowsTest {
    @Nested
    class Hooks extends HooksTest {}

    @Nested
    class Dependencies extends DependenciesTest {}

    @Nested
    class Settings extends SettingsTest {}

    @Nested
    class Rules extends RulesTest {}

    @Nested
    class Frames extends FrameTest {
        @Override
        @ParameterizedTest
        @CsvSource("wgl, WGL")
        void everySwapIsOneFrameHoweverTheGameFoundTheFunction(String route, String source, Rig rig) {
            super.everySwapIsOneFrameHoweverTheGameFoundTheFunction(route, source, rig);
        }
    }
}
