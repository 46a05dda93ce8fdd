package dev.hotgraft.spi.mods;

import java.util.List;

/**
 * How a mod or a part of the loader is tied to the others.
 *
 * @param offers its services, each with who uses it
 * @param uses the services that it refers to, each with who offers it
 * @param unmet a sentence for each thing that it lacks, with the cure
 * @param stopsWith the names of all else that stops if it is switched off or removed
 * @param restartsWith the names of all else that restarts if it is reloaded
 * @param whyLocked why the overlay may not switch it off, or empty
 */
public record ModDetails(
        List<Link> needs,
        List<Link> neededBy,
        List<Service> offers,
        List<Service> uses,
        List<String> unmet,
        List<String> stopsWith,
        List<String> restartsWith,
        String whyLocked) {

    /** Another bundle, which need not be installed. */
    public record Link(String id, String name, boolean optional) {}

    /** A service by its interfaces, and the names of the bundles at its other end. */
    public record Service(String type, List<String> others, boolean optional) {}
}
