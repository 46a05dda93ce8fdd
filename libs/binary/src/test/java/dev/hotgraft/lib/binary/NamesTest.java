package dev.hotgraft.lib.binary;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            _ZN6Player4hurtEi                  | Player::hurt          | true
            _ZN6Player4hurtEi                  | Player::hurt( int )   | true
            _ZN6Player4hurtEi                  | Player::hurt(float)   | false
            _ZN6Player4hurtEi                  | Player::hur           | false
            _ZNK6Player4nameB5cxx11Ev          | Player::name          | true
            _ZN6Player4hurtEi.cold             | Player::hurt          | false
            _ZZN6Player4hurtEiENKUlvE_clEv     | Player::hurt          | false
            _ZN5World5spawnI3ImpEEvi           | World::spawn<Imp>     | true
            _ZN6PlayerplERKS_                  | Player::operator+     | true
            ?hurt@Player@game@@QEAAXH@Z        | game::Player::hurt    | true
            ??1Player@@UEAA@XZ                 | Player::~Player       | true
            """)
    void aMangledNameIsKnownByItsSourceName(String raw, String name, boolean same) {
        assertThat(raw.contains(Demangler.clueOf(name)) && Demangler.isCalled(raw, name))
                .isEqualTo(same);
    }

    @Property(seed = "1", tries = 3000)
    void aDamagedMicrosoftNameIsReadOrLeftAsItIs(@ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder name = new StringBuilder("?f@?$Pool@PEAUMonster@game@@$0BA@H@1@UEAAHH@Z");
        name.setCharAt(1 + random.nextInt(name.length() - 1), "?$@019APV".charAt(random.nextInt(9)));

        assertThat(Demangler.symbol(name.substring(0, 1 + random.nextInt(name.length()))))
                .isNotNull()
                .doesNotContain("null");
    }

    @Property(seed = "2", tries = 3000)
    void aGlobMatchesWhatItsRegularExpressionDoes(@ForAll long seed) {
        Random random = new Random(seed);
        Function<String, String> from = letters -> random.ints(random.nextInt(7), 0, letters.length())
                .mapToObj(i -> letters.substring(i, i + 1))
                .collect(Collectors.joining());
        String glob = from.apply("ab*?");
        String name = from.apply("ab");

        assertThat(new Glob(glob).matches(name))
                .isEqualTo(name.matches(glob.replace("?", ".").replace("*", ".*")));
    }
}
