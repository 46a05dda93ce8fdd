package dev.hotgraft.mods;

import dev.hotgraft.spi.mods.ModStatus;
import java.util.List;
import java.util.Optional;

/**
 * Why a mod is not running.
 *
 * @param parts for each thing that is wrong, one or more sentences with no capital at the start, to follow "NAME is not running: "
 */
record Reason(ModStatus.State state, ModStatus.Code code, List<String> parts) {

    Reason(ModStatus.State state, ModStatus.Code code, String text) {
        this(state, code, List.of(text));
    }

    String text() {
        return String.join(" Also, ", parts);
    }

    static Reason waiting(ModStatus.Code code, String text) {
        return new Reason(ModStatus.State.WAITING, code, text);
    }

    static Reason uninstallable(Exception cause) {
        return new Reason(
                ModStatus.State.INVALID,
                ModStatus.Code.NOT_A_MOD,
                "its file cannot be installed (" + cause.getMessage() + "). Download it again.");
    }

    /** All of them, under the code of the first. */
    static Optional<Reason> joining(List<Reason> reasons) {
        return reasons.stream()
                .findFirst()
                .map(first -> new Reason(
                        first.state,
                        first.code,
                        reasons.stream().map(Reason::text).distinct().toList()));
    }
}
