package dev.hotgraft.gamemaker.runner;

import dev.hotgraft.api.gamemaker.GmlValue;
import dev.hotgraft.api.memory.BadAddressException;
import dev.hotgraft.gamemaker.find.Findings;
import dev.hotgraft.gamemaker.find.Image;
import dev.hotgraft.gamemaker.find.InstanceMap;
import dev.hotgraft.gamemaker.find.Refusal;
import dev.hotgraft.gamemaker.find.Route;
import dev.hotgraft.gamemaker.find.Stage;
import dev.hotgraft.spi.call.CheckedMemory;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/** The way from an ID to its instance's address, which is looked up for each call and never kept. */
public final class InstancePointers {
    public static final int FIRST_ID = 100_000;
    public static final int ALL = -3;

    private static final int SELF = -1;
    private static final int NO_ONE = -4;
    private static final int MOST_TRIES = 3;
    private static final int[] PLACES_OF_ID = {0xac, 0xb4, 0xbc};

    private record Lookup(String description, IntToLongFunction find) {
        @Override
        public String toString() {
            return description;
        }
    }

    private final Runner runner;
    private final Image image;
    private final Findings findings;
    private @Nullable Lookup lookup;
    private int tries;
    private int idAt;

    public InstancePointers(Runner runner, Image image, Findings findings) {
        this.runner = runner;
        this.image = image;
        this.findings = findings;
    }

    /** Runs the self-test if it is still due and the room has an instance. */
    public void tryProof() {
        if (isDue() && runner.plain("instance_number", ALL).asInt() > 0) {
            prove(runner.plain("instance_find", ALL, 0).asInt());
        }
    }

    private boolean isDue() {
        return lookup == null && tries < MOST_TRIES;
    }

    private void prove(int id) {
        lookup = findings.attempt(Route.INSTANCES_IN_DATA, () -> firstThatFinds(id, among(InstanceMap.inData(image))))
                .or(() -> findings.attempt(
                        Route.INSTANCES_IN_CODE, () -> firstThatFinds(id, among(InstanceMap.inCode(image)))))
                .or(() -> findings.attempt(
                        Route.INSTANCES_BY_BUILTIN,
                        () -> firstThatFinds(id, List.of(new Lookup("the runner looks IDs up", this::askRunner)))))
                .orElse(null);
        if (lookup != null) {
            long instance = lookup.find().applyAsLong(id);
            idAt = Arrays.stream(PLACES_OF_ID)
                    .filter(place -> CheckedMemory.load(instance + place, Integer.BYTES) == id)
                    .findFirst()
                    .orElse(0);
        }
        if (++tries == MOST_TRIES) {
            findings.conclude(Stage.INSTANCE_TEST);
        }
    }

    private List<Lookup> among(List<InstanceMap> maps) {
        return maps.stream()
                .map(map -> new Lookup("the map is at " + image.describe(map.header()), map::find))
                .toList();
    }

    private long askRunner(int id) {
        return exists(id)
                ? runner.call(
                        "@@GetInstance@@", slot -> RValue.kind(slot) == RValue.OBJECT ? RValue.payload(slot) : 0L, id)
                : 0;
    }

    private boolean exists(int id) {
        return id >= FIRST_ID && runner.plain("instance_exists", id).asBoolean();
    }

    private Lookup firstThatFinds(int id, List<Lookup> candidates) {
        return candidates.stream()
                .filter(candidate -> isInstance(candidate.find().applyAsLong(id), id)
                        && candidate.find().applyAsLong(id ^ 1 << 30) == 0)
                .findFirst()
                .orElseThrow(
                        () -> new Refusal("none of " + candidates.size() + " candidates leads to a live instance"));
    }

    private boolean isInstance(long address, int id) {
        try {
            return address != 0
                    && image.contains(CheckedMemory.pointerAt(address))
                    && RValue.isInstance(address)
                    && idOf(address).asInt() == id;
        } catch (BadAddressException _) {
            return false;
        }
    }

    /** It is read where the self-test has seen it, since the runner may not answer for one that is being destroyed. */
    public GmlValue idOf(long instance) {
        if (idAt != 0) {
            return new GmlValue.Real((int) CheckedMemory.load(instance + idAt, Integer.BYTES));
        }
        GmlValue id = runner.builtin(
                runner.registry().get("variable_instance_get"), instance, instance, RValue::read, SELF, "id");
        return id.isNumber() ? id : new GmlValue.Real(NO_ONE);
    }

    /** The map also has instances that are deactivated or being destroyed, so the runner is asked first. */
    public long addressOf(int id) {
        if (!exists(id)) {
            throw new IllegalStateException(
                    "The instance " + id + " has been destroyed or deactivated. Ask exists() first");
        }
        if (isDue()) {
            prove(id);
        }
        long address = lookup == null ? 0 : lookup.find().applyAsLong(id);
        if (address == 0) {
            throw new IllegalStateException("Code cannot run as an instance in this game, since "
                    + Stage.INSTANCE_TEST.subject() + " was not found");
        }
        return address;
    }
}
