package dev.hotgraft.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.felix.framework.Felix;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.launch.Framework;

/** The baseline for start-up: Felix, Declarative Services and the mods' bundles. It answers as the timing game does. */
public final class BareFramework {

    private BareFramework() {}

    /** The arguments are a scratch folder, and then folders of bundles. */
    public static void main(String[] arguments) throws IOException, BundleException, InvalidSyntaxException {
        Framework framework = new Felix(Map.of(
                Constants.FRAMEWORK_STORAGE,
                arguments[0] + "/" + ProcessHandle.current().pid(),
                Constants.FRAMEWORK_SYSTEMPACKAGES_EXTRA,
                "dev.hotgraft.api;dev.hotgraft.api.frame;version=0.1.0"));
        framework.start();
        List<Bundle> bundles = new ArrayList<>();
        for (int i = 1; i < arguments.length; i++) {
            try (DirectoryStream<Path> jars = Files.newDirectoryStream(Path.of(arguments[i]), "*.jar")) {
                for (Path jar : jars) {
                    if (!jar.toString().contains("gogo")) {
                        bundles.add(framework.getBundleContext().installBundle("reference:" + jar.toUri()));
                    }
                }
            }
        }
        for (Bundle bundle : bundles) {
            bundle.start(Bundle.START_TRANSIENT);
        }
        long started = System.nanoTime();
        Objects.requireNonNull(
                framework.getBundleContext().getAllServiceReferences("dev.hotgraft.api.frame.FrameListener", null),
                "No mod has started");

        BufferedReader questions = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        while (questions.readLine() instanceof String question) {
            System.out.println(
                    question.equals("started")
                            ? started
                            : ProcessHandle.current().pid());
        }
        System.exit(0);
    }
}
