package dev.hotgraft.gamemaker.runner;

import dev.hotgraft.api.gamemaker.GmlValue;
import dev.hotgraft.gamemaker.find.Findings;
import dev.hotgraft.gamemaker.find.HelperSearch;
import dev.hotgraft.gamemaker.find.Image;
import dev.hotgraft.gamemaker.find.Refusal;
import dev.hotgraft.gamemaker.find.Registry;
import dev.hotgraft.gamemaker.find.Route;
import dev.hotgraft.spi.call.RawMemory;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;

/** Proves what was found by using it, on the game thread and before any mod does. */
public final class SelfTests {
    private static final String PROBE = "Hotgraft’s probe";
    private static final int BUFFER_BYTES = 64;

    /** A proved way to release values, which describes itself. */
    private record Proved(String description, Runner.Releaser releaser) {
        @Override
        public String toString() {
            return description;
        }
    }

    private final Runner runner;
    private final Image image;
    private final Findings findings;
    private final HelperSearch helpers;

    public SelfTests(Runner runner, Image image, Findings findings, HelperSearch helpers) {
        this.runner = runner;
        this.image = image;
        this.findings = findings;
        this.helpers = helpers;
    }

    public String builtinCalls() {
        GmlValue buffer = runner.plain("buffer_create", BUFFER_BYTES, 1, 1);
        GmlValue size = runner.plain("buffer_get_size", buffer);
        Refusal.unless(
                size.isNumber() && size.asDouble() == BUFFER_BYTES,
                "a buffer of " + BUFFER_BYTES + " bytes has the size " + size);
        runner.plain("buffer_delete", buffer);
        return "a buffer has its size, and is " + (buffer instanceof GmlValue.Handle ? "a handle" : "a number");
    }

    /** Leaves a string of the runner's in the slot, to be released once that is possible. */
    public String strings(long slot) {
        runner.call("typeof", Runner.movingTo(slot), 1);
        Refusal.unless(
                RValue.kind(slot) == RValue.STRING && Strings.has(RValue.payload(slot), "number"),
                "the runner's strings have another form");
        Refusal.unless(
                runner.plain("string_length", PROBE).asDouble() == PROBE.length(),
                "the runner misreads a string of ours");
        return "strings pass both ways";
    }

    /** Runs a test on a slot with a string that has references to spare, so that a wrong helper cannot free it. */
    private void withProbe(LongConsumer test) {
        long slot = runner.caller().take(2);
        try {
            runner.give(slot, PROBE);
            RValue.clear(slot + RValue.BYTES);
            Strings.addToCount(RValue.payload(slot), 2);
            test.accept(slot);
        } finally {
            runner.caller().giveBack(slot);
        }
    }

    public Optional<Roots> roots() {
        return findings.attempt(Route.ROOTS_IN_MAP, () -> proved(new Roots(() -> Container.InMap.create(runner))))
                .or(() -> findings.attempt(
                        Route.ROOTS_IN_GLOBAL, () -> proved(new Roots(() -> Container.InGlobal.create(runner)))));
    }

    private Roots proved(Roots roots) {
        withProbe(slot -> {
            long header = RValue.payload(slot);
            int count = Strings.countOf(header);
            Roots.Root root = roots.add(RValue.Bits.at(slot));
            Refusal.unless(
                    roots.holds(root) && Strings.countOf(header) == count + 1,
                    "it takes no reference to what it holds");
            roots.remove(root);
            Refusal.unless(Strings.countOf(header) == count, "it does not let go of what it held");
        });
        return roots;
    }

    /** The runner's own helper comes first, since it alone lowers the count of an array. */
    public void lifetime(LongSupplier freeOfExtensions, Optional<Roots> roots) {
        findings.attempt(Route.FREE_FROM_EXTENSION, () -> provedHelper(freeOfExtensions.getAsLong()))
                .or(() -> findings.attempt(Route.FREE_BY_VOTE, () -> provedHelper(helpers.free())))
                .or(() -> findings.attempt(
                        Route.FREE_BY_BUILTINS,
                        () -> proved(
                                "through the container",
                                roots.orElseThrow(() -> new Refusal("there is no container"))::release)))
                .ifPresent(proved -> runner.releaseWith(proved.releaser()));
    }

    private Proved provedHelper(long free) {
        Refusal.unless(image.isCode(free), "its function is not in the executable");
        withProbe(slot -> {
            // One that took a number for a pointer would change the count that this one leads to.
            long header = RValue.payload(slot);
            int count = Strings.countOf(header);
            RValue.put(slot, RValue.INT64, header);
            runner.caller().plain("the free helper", free, slot, slot + RValue.BYTES);
            Refusal.unless(Strings.countOf(header) == count, "it takes a number for a string");
        });
        return proved(
                "with the function at " + image.describe(free),
                slot -> runner.caller().plain("the free helper", free, slot, 0));
    }

    private Proved proved(String description, Runner.Releaser releaser) {
        withProbe(slot -> {
            long header = RValue.payload(slot);
            int count = Strings.countOf(header);
            releaser.release(slot);
            Refusal.unless(Strings.countOf(header) == count - 1, "it does not lower a string's count by 1");
        });
        return new Proved("values are freed " + description, releaser);
    }

    /** Finds what an error leaves wrong. Each is only ever put back as it was before the call. */
    public void errorRepair() {
        Registry registry = runner.registry();
        findings.attempt(
                Route.FLAG_IN_ARRAY_CODE,
                () -> saving(helpers.arrayFlags(registry.get("array_get"), registry.get("array_set")), 1, false));
        findings.attempt(
                Route.CONTEXT_BY_VOTE,
                () -> saving(List.of(provedDepth(helpers.contextStack())), Integer.BYTES, false));
        findings.attempt(Route.TRACE_BY_VOTE, () -> saving(helpers.savedByScripts(), Long.BYTES, true));
    }

    private long provedDepth(HelperSearch.ContextStack stack) {
        int depth = RawMemory.getInt(stack.depthAt());
        runner.caller().plain("the context stack's push", stack.push(), runner.nobody(), 0);
        Refusal.unless(RawMemory.getInt(stack.depthAt()) == depth + 1, "a push does not raise its depth by 1");
        RawMemory.putInt(stack.depthAt(), depth);
        return stack.depthAt();
    }

    private String saving(Collection<Long> variables, int size, boolean isOnTrial) {
        variables.forEach(variable -> runner.caller().saved().add(variable, size, isOnTrial));
        return variables.stream().map(image::describe).collect(Collectors.joining(" and ", "at ", ""));
    }
}
