package dev.hotgraft.boot;

import java.util.ArrayList;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import java.nio.file.Files;
import org.osgi.framework.launch.Framework;
import dev.hotgraft.spi.host.Host;
import java.io.IOException;
import java.util.jar.JarFile;
import dev.hotgraft.spi.host.Launch;
import java.util.List;
import java.util.Map;
import java.nio.file.Path;
import java.util.stream.Stream;

import org.apache.felix.framework.Felix;

/** Starts Felix with the loader's bundles. */
final class LoaderFramework {

    private LoaderFramework() {}

    static void start(Host host) throws IOException, BundleException {
        Framework framework = new Felix(configuration(host.launch()));
        framework.start();
        BundleContext context = framework.getBundleContext();
        context.registerService(Host.class, host, null);

        List<Bundle> bundles = new ArrayList<>();
        for (String folder : List.of("lib/osgi", "bundles")) {
            try (Stream<Path> files = Files.list(host.launch().install().resolve(folder))) {
                for (Path jar : files.filter(file -> file.toString().endsWith(".jar")).sorted().toList()) {
                    bundles.add(context.installBundle("reference:" + jar.toUri().toASCIIString()));
                }
            }
        }
        for (Bundle bundle : bundles) {
            bundle.start(Bundle.START_TRANSIENT);
        }
    }

    private static Map<String, String> configuration(Launch launch) throws IOException {
        Path shared = launch.install().resolve("lib/game");
        return Map.of(
                Constants.FRAMEWORK_STORAGE, launch.scratch().resolve("framework").toString(),
                // The API and the contracts never change while the game runs, and load fastest from the class path.
                Constants.FRAMEWORK_SYSTEMPACKAGES_EXTRA, exportsOf(shared.resolve("api.jar")) + "," + exportsOf(shared.resolve("spi.jar")),
                // A mod's next version is installed beside the one that runs.
                Constants.FRAMEWORK_BSNVERSION, Constants.FRAMEWORK_BSNVERSION_MULTIPLE,
                "felix.cache.locking", "false",
                "felix.service.urlhandlers", "false",
                "felix.bootdelegation.implicit", "false",
                "felix.resolver.parallelism", "1",
                
                "ds.commands.enabled", "false");
    }

    private static String exportsOf(Path bundle) throws IOException {
        try (JarFile jar = new JarFile(bundle.toFile())) {
            return jar.getManifest().getMainAttributes().getValue(Constants.EXPORT_PACKAGE);
        }
    }
}
