package dev.hotgraft.mods;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;

/** The loader's own bundles, as things to restart and switch. */
record LoaderParts(BundleContext context) {

    /** Marks a bundle without which nothing could switch it on again. */
    private static final String ESSENTIAL = "Hotgraft-Essential";

    /** Marks a bundle without which the player could not use the overlay. */
    private static final String CARRIES_OVERLAY = "Hotgraft-Carries-Overlay";

    /** Every bundle that is not a mod, the framework and its extenders included. */
    List<Bundle> all() {
        return Arrays.stream(context.getBundles())
                .filter(bundle -> !Installer.isMod(bundle))
                .toList();
    }

    List<Bundle> own() {
        return all().stream()
                .filter(bundle -> bundle.getSymbolicName().startsWith("dev.hotgraft."))
                .toList();
    }

    Optional<Bundle> find(String id) {
        return own().stream()
                .filter(bundle -> bundle.getSymbolicName().equals(id))
                .findFirst();
    }

    static boolean isEssential(Bundle part) {
        return Boolean.parseBoolean(part.getHeaders().get(ESSENTIAL));
    }

    static boolean carriesOverlay(Bundle part) {
        return Boolean.parseBoolean(part.getHeaders().get(CARRIES_OVERLAY));
    }

    static String nameOf(Bundle bundle) {
        return Objects.requireNonNullElse(bundle.getHeaders().get(Constants.BUNDLE_NAME), bundle.getSymbolicName());
    }

    static void change(Bundle part, boolean stop, boolean start) {
        try {
            if (stop) {
                part.stop(Bundle.STOP_TRANSIENT);
            }
            if (start) {
                part.start(Bundle.START_TRANSIENT);
            }
        } catch (BundleException e) {
            throw new IllegalStateException(e);
        }
    }
}
