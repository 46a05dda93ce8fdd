package dev.hotgraft.mods;

import dev.hotgraft.api.Log;
import dev.hotgraft.spi.owner.Owners;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleException;
import org.osgi.framework.wiring.FrameworkWiring;

/** Frees the bundles of old versions once no call is inside them. Runs on the worker thread. */
final class Retirement {

    // Also long enough for a call that had just read the old chain to show on its thread's stack.
    private static final Duration BETWEEN_ROUNDS = Duration.ofMillis(500);

    private final FrameworkWiring wiring;
    private final Owners owners;
    private final Worker worker;
    private final Log log;
    private final Leaks leaks;
    private final List<Bundle> fresh = new ArrayList<>();
    private final List<Bundle> due = new ArrayList<>();
    private boolean roundPlanned;

    Retirement(FrameworkWiring wiring, Owners owners, Worker worker, Log log) {
        this.wiring = wiring;
        this.owners = owners;
        this.worker = worker;
        this.log = log;
        this.leaks = new Leaks(log);
    }

    void retire(Bundle mod) {
        fresh.add(mod);
        planRound();
    }

    private void planRound() {
        if (!roundPlanned) {
            roundPlanned = true;
            worker.later(BETWEEN_ROUNDS, this::round);
        }
    }

    private void round() {
        roundPlanned = false;
        boolean watching = leaks.look();
        boolean freed = !due.isEmpty() && freeIdle();
        due.addAll(fresh);
        fresh.clear();
        if (watching || freed || !due.isEmpty()) {
            planRound();
        }
    }

    /** A bundle is idle if no call is in it, or in another that imports from it. */
    private boolean freeIdle() {
        Set<Bundle> busy = wiring.getDependencyClosure(due).stream()
                .filter(owners::hasCallsInFlight)
                .collect(Collectors.toSet());
        List<Bundle> idle = due.stream()
                .filter(bundle ->
                        busy.isEmpty() || Collections.disjoint(wiring.getDependencyClosure(List.of(bundle)), busy))
                .toList();
        for (Bundle bundle : idle) {
            try {
                leaks.watch(bundle);
                bundle.uninstall();
            } catch (BundleException e) {
                log.error("An old version of " + bundle.getSymbolicName() + " could not be removed", e);
            }
        }
        if (!idle.isEmpty()) {
            wiring.refreshBundles(idle);
        }
        return due.removeAll(idle);
    }
}
