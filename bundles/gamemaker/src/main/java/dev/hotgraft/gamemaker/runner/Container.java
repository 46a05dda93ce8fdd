package dev.hotgraft.gamemaker.runner;

import dev.hotgraft.api.gamemaker.GmlValue;
import java.util.function.LongFunction;

/** Something of the game's that the collector looks into, with numbered places. */
sealed interface Container {
    void put(int place, RValue.Bits value);

    <T> T get(int place, LongFunction<T> reader);

    void clear(int place);

    /** False once the game has destroyed it. What it held may then be gone. */
    boolean isIntact();

    /** A ds_map, which outlasts {@code game_restart} and never gets into a saved game. */
    record InMap(Runner runner, GmlValue map, double seal) implements Container {
        private static final int DS_TYPE_MAP = 1;
        private static final int SEAL_AT = -1;

        /** The seal tells it from a map of the game's that has taken over its ID. */
        static InMap create(Runner runner) {
            InMap made = new InMap(runner, runner.plain("ds_map_create"), 1 + Math.random());
            runner.plain("ds_map_set", made.map, SEAL_AT, made.seal);
            return made;
        }

        @Override
        public void put(int place, RValue.Bits value) {
            runner.plain("ds_map_set", map, place, value);
        }

        @Override
        public <T> T get(int place, LongFunction<T> reader) {
            return runner.call("ds_map_find_value", reader, map, place);
        }

        @Override
        public void clear(int place) {
            runner.plain("ds_map_delete", map, place);
        }

        @Override
        public boolean isIntact() {
            return runner.plain("ds_exists", map, DS_TYPE_MAP).asBoolean()
                    && get(SEAL_AT, RValue::read) instanceof GmlValue.Real(double found)
                    && found == seal;
        }
    }

    /** An array in a global variable. */
    record InGlobal(Runner runner, RValue.Bits array) implements Container {
        private static final String NAME = "__hotgraft_roots";

        static InGlobal create(Runner runner) {
            return new InGlobal(
                    runner,
                    runner.call(
                            "array_create",
                            slot -> {
                                runner.plain("variable_global_set", NAME, RValue.Bits.at(slot));
                                return RValue.Bits.at(slot);
                            },
                            1));
        }

        @Override
        public void put(int place, RValue.Bits value) {
            runner.plain("array_set", array, place, value);
        }

        @Override
        public <T> T get(int place, LongFunction<T> reader) {
            return runner.call("array_get", reader, array, place);
        }

        @Override
        public void clear(int place) {
            put(place, new RValue.Bits(RValue.UNDEFINED, 0));
        }

        @Override
        public boolean isIntact() {
            return runner.plain("variable_global_exists", NAME).asBoolean()
                    && runner.call("variable_global_get", RValue.Bits::at, NAME).equals(array);
        }
    }
}
