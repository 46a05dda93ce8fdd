package dev.hotgraft.games;

import dev.hotgraft.testkit.Rig;
import java.util.List;
import java.util.Map;

/** A locale that writes decimals with a comma. */
final class GermanLocale {

    private GermanLocale() {}

    static void use(Rig rig) {
        rig.start(List.of(
                        "localedef",
                        "-i",
                        "de_DE",
                        "-f",
                        "UTF-8",
                        rig.folder().resolve("de_DE.UTF-8").toString()))
                .finish()
                .orFail();
        rig.environment().putAll(Map.of("LOCPATH", rig.folder().toString(), "LC_ALL", "de_DE.UTF-8"));
    }
}
