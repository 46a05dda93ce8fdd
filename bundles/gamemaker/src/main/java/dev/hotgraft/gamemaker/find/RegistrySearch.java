package dev.hotgraft.gamemaker.find;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The routes to the builtin registry, which the runner fills as it starts. */
public final class RegistrySearch {
    // From all over the runner, so that only the function that registers them is called with most.
    private static final Set<String> ANCHORS = Set.of(
            "array_length",
            "asset_get_index",
            "buffer_copy",
            "buffer_create",
            "buffer_get_size",
            "date_create_datetime",
            "instance_exists",
            "network_create_socket",
            "network_send_udp",
            "object_get_name",
            "variable_global_get");
    private static final int FEWEST_VOTES = 3;
    private static final int NAME_TO_CALL_BYTES = 40;
    private static final int REGISTRAR_BYTES = 0x200;

    private static final long FIRST_PAUSE_MILLIS = 125;
    private static final long LAST_PAUSE_IF_WRONG_MILLIS = 500;
    private static final long LAST_PAUSE_MILLIS = 32_000;

    private final Image image;
    private final Code code;
    private @Nullable Map<Long, Set<String>> votes;
    private boolean sawWrongCount;

    public RegistrySearch(Image image, Code code) {
        this.image = image;
        this.code = code;
    }

    /** Tries each route, again and again while the runner may still be registering. It takes up to a minute. */
    public Optional<Registry> await(Findings findings) {
        for (long pause = FIRST_PAUSE_MILLIS; ; pause *= 2) {
            Optional<Registry> found = findings.attempt(Route.REGISTRY_HEADER, () -> firstOf(pointers(true), true))
                    .or(() -> findings.attempt(Route.REGISTRY_VOTE, () -> firstOf(variablesOfRegistrar(), true)))
                    .or(() -> findings.attempt(Route.REGISTRY_POINTER, () -> firstOf(pointers(false), false)));
            if (found.isPresent() || pause > (sawWrongCount ? LAST_PAUSE_IF_WRONG_MILLIS : LAST_PAUSE_MILLIS)) {
                return found;
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(pause));
        }
    }

    private Registry firstOf(List<Long> candidates, boolean isCounted) {
        return Registry.firstOf(candidates, isCounted, image, () -> sawWrongCount = true);
    }

    /** The variables that point into the heap, or just those that a count and a capacity follow. */
    private List<Long> pointers(boolean withCount) {
        List<Long> found = new ArrayList<>();
        image.eachWritableWord(true, (address, words, length) -> {
            for (int i = 0; i < length; i++) {
                int count = (int) words[i + 1];
                int capacity = (int) (words[i + 1] >> Integer.SIZE);
                if ((!withCount || (count >= Registry.FEWEST && count <= Registry.MOST && capacity >= count))
                        && image.mayBeHeap(words[i])) {
                    found.add(address + (long) i * Long.BYTES);
                }
            }
        });
        return found;
    }

    private List<Long> variablesOfRegistrar() {
        votes = votes != null ? votes : vote();
        Map.Entry<Long, Set<String>> best = votes.entrySet().stream()
                .max(Comparator.comparingInt(callee -> callee.getValue().size()))
                .filter(callee -> callee.getValue().size() >= FEWEST_VOTES)
                .orElseThrow(() -> new Refusal("no function is called with " + FEWEST_VOTES + " of the known names"));
        Set<Long> used = code.variablesIn(code.read(best.getKey(), REGISTRAR_BYTES));
        return used.stream()
                .filter(variable -> used.contains(variable + Long.BYTES))
                .toList();
    }

    /** The names with which each function is called, as its first argument. */
    private Map<Long, Set<String>> vote() {
        Map<Long, Set<String>> callees = new HashMap<>();
        NameReader names = new NameReader();
        image.eachCodeByte((address, bytes, count) -> {
            for (int at = 0; at < count; at++) {
                // lea rcx, [rip + name]
                if (bytes[at] == 0x48 && bytes[at + 1] == (byte) 0x8d && bytes[at + 2] == 0x0d) {
                    long text = Code.targetOf(bytes, at + 3, address);
                    if (image.contains(text)
                            && !image.isWritable(text)
                            && names.at(text) instanceof String name
                            && ANCHORS.contains(name)) {
                        code.firstCallee(address + at, NAME_TO_CALL_BYTES)
                                .ifPresent(callee -> callees.computeIfAbsent(callee, _ -> new HashSet<>())
                                        .add(name));
                    }
                }
            }
        });
        return callees;
    }
}
