package dev.hotgraft.spi.mods;

import java.util.Optional;

/**
 * A service of a bundle that offers others only in some games, or only once it has proved them. It sets its service
 * properties anew whenever an answer changes.
 */
public interface AbsentServices {
    /**
     * Why a service is not there.
     *
     * @param reason completes "The mod is not running: ..."
     * @param isOnItsWay whether the player need only wait
     */
    record Absence(String reason, boolean isOnItsWay) {}

    /** Nothing for a service that is not one of the bundle's. May be called on any thread. */
    Optional<Absence> whyAbsent(String service);
}
