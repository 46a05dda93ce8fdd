package dev.hotgraft.boot;

import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.host.Launch;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.apache.felix.framework.Felix;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.wiring.FrameworkWiring;

/** Starts Felix with the loader's bundles. */
final class LoaderFramework {

    private LoaderFramework() {}

    static void start(Host host) throws IOException, BundleException, ReflectiveOperationException {
        Felix framework = new Felix(configuration(host.launch()));
        framework.start();
        BundleContext context = framework.getBundleContext();
        context.addBundleListener(UsageCountSweeper.of(framework));
        context.registerService(Host.class, host, null);

        // All are installed and wired before any starts, so that a damaged one leaves nothing half running.
        List<Bundle> bundles = new ArrayList<>();
        for (String folder : List.of("lib/osgi", "bundles")) {
            try (Stream<Path> files = Files.list(host.launch().install().resolve(folder))) {
                for (Path jar : files.filter(file -> file.toString().endsWith(".jar"))
                        .sorted()
                        .toList()) {
                    bundles.add(context.installBundle("reference:" + jar.toUri().toASCIIString()));
                }
            }
        }
        if (!framework.adapt(FrameworkWiring.class).resolveBundles(bundles)) {
            throw new BundleException("These lack a file: "
                    + bundles.stream()
                            .filter(bundle -> bundle.getState() == Bundle.INSTALLED)
                            .toList());
        }
        bundles.sort(Comparator.comparingInt(LoaderFramework::startOrderOf));
        for (Bundle bundle : bundles) {
            bundle.start(Bundle.START_TRANSIENT);
        }
    }

    /** Any order works. Those that have slow work for a thread of their own ask to be early, so that it overlaps. */
    private static int startOrderOf(Bundle bundle) {
        String order = bundle.getHeaders().get("Hotgraft-Start-Order");
        return order != null
                ? Integer.parseInt(order)
                : bundle.getSymbolicName().startsWith("dev.hotgraft.") ? Integer.MAX_VALUE : 0;
    }

    private static Map<String, String> configuration(Launch launch) throws IOException {
        Path shared = launch.install().resolve("lib/game");
        return Map.of(
                Constants.FRAMEWORK_STORAGE,
                launch.scratch().resolve("framework").toString(),
                // The API and the contracts never change while the game runs, and load fastest from the class path.
                Constants.FRAMEWORK_SYSTEMPACKAGES_EXTRA,
                exportsIn(shared),
                // A mod's next version is installed beside the one that runs.
                Constants.FRAMEWORK_BSNVERSION,
                Constants.FRAMEWORK_BSNVERSION_MULTIPLE,
                "felix.cache.locking",
                "false",
                "felix.service.urlhandlers",
                "false",
                "felix.bootdelegation.implicit",
                "false",
                "felix.resolver.parallelism",
                "1",
                "ds.commands.enabled",
                "false");
    }

    /** Each engine has an API of its own. */
    private static String exportsIn(Path folder) throws IOException {
        StringJoiner exports = new StringJoiner(",");
        try (DirectoryStream<Path> bundles = Files.newDirectoryStream(folder, "*{api,spi}.jar")) {
            for (Path bundle : bundles) {
                try (JarFile jar = new JarFile(bundle.toFile())) {
                    exports.add(jar.getManifest().getMainAttributes().getValue(Constants.EXPORT_PACKAGE));
                }
            }
        }
        return exports.toString();
    }
}
