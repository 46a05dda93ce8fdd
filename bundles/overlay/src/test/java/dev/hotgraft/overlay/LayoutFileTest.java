package dev.hotgraft.overlay;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class LayoutFileTest {

    private static final String CLEAN = "[Window][Hotgraft 1.25]\nPos=10,-20\nSize=800,600\n";

    @Test
    void onlyTheWindowIsKeptHoweverItIsSpaced() {
        assertThat(
                        LayoutFile.windowsIn(
                                "[Window][Debug##Default]\nPos=1,1\n [Window][Hotgraft 1.25]\r\nPos = 10, -20\r\nSize=800,600 \nDockId=0x1\n[Table][0x1,-1]\nSize=1,1"))
                .isEqualTo(CLEAN);
    }

    @Test
    void commentsQuotesAndCaseMakeNoDifferenceAndHalfASectionIsDropped() {
        assertThat(
                        LayoutFile.windowsIn(
                                "[Window][Hotgraft 1.0]\nPos=1,1\n[Window][Hotgraft 1.25] ; mine\nsize=\"800,600\"\nPOS=10,-20 # here"))
                .isEqualTo(CLEAN);
    }

    @Property(seed = "5")
    void whateverIsReadIsReadTheSameAgainAndHasNoOtherSection(@ForAll("files") String text) {
        String kept = LayoutFile.windowsIn(text);

        assertThat(LayoutFile.windowsIn(kept)).isEqualTo(kept).doesNotContain("Table", "99999");
    }

    @Provide
    Arbitrary<String> files() {
        return Arbitraries.of(
                        CLEAN, "\n", "[Table]", "[Window]", "[Hotgraft 1.0]", "Pos=", "Size=", "99999", "1", ",", " ")
                .list()
                .map(parts -> String.join("", parts));
    }
}
