package dev.hotgraft.symbols;

import dev.hotgraft.api.symbol.AmbiguousSymbolException;
import dev.hotgraft.api.symbol.GameFunction;
import dev.hotgraft.api.symbol.MissingSymbolException;
import dev.hotgraft.api.symbol.Search;
import dev.hotgraft.lib.binary.scan.BytePattern;
import dev.hotgraft.lib.binary.scan.References;
import dev.hotgraft.spi.symbol.Atlas;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One mod's searches. The first result that it needs has all of its signatures for that module found in one pass. */
final class Searches {
    private static final int MOST_LISTED = 4;

    /** One way to find something. {@code offsets} gives its distinct results in a file, in order. */
    private record Way(Lookup lookup, String wanted, Function<GameFile, List<Long>> offsets) {}

    private record Result(GameFile file, long offset) {}

    private final ScanCache scans;
    private final Atlas atlas;
    private final Map<String, List<BytePattern>> pending = new HashMap<>();

    Searches(ScanCache scans, Atlas atlas) {
        this.scans = scans;
        this.atlas = atlas;
    }

    synchronized Search matching(Lookup lookup, BytePattern pattern) {
        String module = Objects.toString(lookup.module(), "");
        pending.computeIfAbsent(module, _ -> new ArrayList<>()).add(pattern);
        return new Alternatives(List.of(new Way(
                lookup, "code like \"" + pattern + "\"", file -> scans.resolve(file, pattern, takePending(module)))));
    }

    private synchronized List<BytePattern> takePending(String module) {
        return Objects.requireNonNullElse(pending.remove(module), List.of());
    }

    Search mentioning(Lookup lookup, String text) {
        Map<GameFile, List<Long>> found = Collections.synchronizedMap(new WeakHashMap<>());
        return new Alternatives(List.of(new Way(
                lookup,
                "a function that mentions \"" + text + "\"",
                file -> found.computeIfAbsent(file, _ -> References.functionsMentioning(file.binary(), text)))));
    }

    private final class Alternatives implements Search {
        private final List<Way> ways;

        Alternatives(List<Way> ways) {
            this.ways = ways;
        }

        @Override
        public Search or(Search alternative) {
            return new Alternatives(Stream.concat(ways.stream(), ((Alternatives) alternative).ways.stream())
                    .toList());
        }

        private Result theOne() {
            RuntimeException failure = null;
            for (Way way : ways) {
                try {
                    return theOne(way);
                } catch (MissingSymbolException | AmbiguousSymbolException e) {
                    failure = failure instanceof AmbiguousSymbolException ? failure : e;
                }
            }
            throw Objects.requireNonNull(failure);
        }

        private Result theOne(Way way) {
            GameFile file = way.lookup().file(way.wanted());
            List<Long> offsets = way.offsets().apply(file);
            if (offsets.isEmpty()) {
                throw new MissingSymbolException(
                        "it needs " + ways.stream().map(Way::wanted).collect(Collectors.joining(" or ")) + ", which "
                                + file.name() + " does not have. It may be for another version of the game");
            }
            if (offsets.size() > 1) {
                throw new AmbiguousSymbolException(
                        file.name() + " has " + way.wanted() + " in " + offsets.size() + " places, such as "
                                + offsets.stream()
                                        .limit(MOST_LISTED)
                                        .map(offset -> atlas.describe(file.addressOf(offset)))
                                        .collect(Collectors.joining(", "))
                                + ". Give more of it, or ask for all()");
            }
            return new Result(file, offsets.getFirst());
        }

        @Override
        public long address() {
            Result result = theOne();
            return result.file().addressOf(result.offset());
        }

        @Override
        public <T> GameFunction<T> function(Class<T> signature) {
            Lookup lookup = ways.getFirst().lookup();
            String name = lookup.mustWait() ? ways.getFirst().wanted() : atlas.describe(address());
            return lookup.function(name, signature, () -> {
                Result result = theOne();
                return Located.entry(result.file(), name, result.offset(), 0);
            });
        }

        @Override
        public <T> T data(Class<T> view) {
            return ways.getFirst().lookup().access().view(address(), view);
        }

        @Override
        public List<Long> all() {
            for (Way way : ways) {
                GameFile file = way.lookup().file(way.wanted());
                List<Long> offsets = way.offsets().apply(file);
                if (!offsets.isEmpty()) {
                    return offsets.stream().map(file::addressOf).toList();
                }
            }
            return List.of();
        }
    }
}
