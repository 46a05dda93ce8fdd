package dev.hotgraft.gamemaker.find;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class NameTableTest {
    @Test
    void itHoldsWhatAnOrderedMapWould() {
        Random random = new Random(6);
        NameTable table = new NameTable(30_000);
        Map<String, Long> expected = new LinkedHashMap<>();
        for (long address = 0; address < 30_000; address++) {
            String name = "gml_" + Integer.toString(random.nextInt(20_000), 3).repeat(1 + random.nextInt(9));
            table.add(("a" + name + "z").getBytes(UTF_8), 1, name.length(), address);
            expected.putIfAbsent(name, address);
        }
        assertThat(List.copyOf(table.entrySet())).isEqualTo(List.copyOf(expected.entrySet()));
        expected.forEach((name, address) -> assertThat(table.get(name)).isEqualTo(address));
        assertThat(table.get("gml_3")).isNull();
    }
}
