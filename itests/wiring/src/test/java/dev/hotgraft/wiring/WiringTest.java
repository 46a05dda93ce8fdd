package dev.hotgraft.wiring;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNotNull;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertTrue;

import dev.hotgraft.api.DataFolder;
import dev.hotgraft.api.Handover;
import dev.hotgraft.api.Log;
import dev.hotgraft.api.frame.Frame;
import dev.hotgraft.api.frame.GameThread;
import dev.hotgraft.api.hook.Hooks;
import dev.hotgraft.api.input.Input;
import dev.hotgraft.api.memory.Memory;
import dev.hotgraft.api.settings.Settings;
import dev.hotgraft.api.symbol.Symbols;
import dev.hotgraft.api.ui.Images;
import dev.hotgraft.api.value.Values;
import dev.hotgraft.spi.frame.FrameSource;
import dev.hotgraft.spi.frame.FrameStage;
import dev.hotgraft.spi.frame.GameLoop;
import dev.hotgraft.spi.host.Host;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.inject.Inject;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.runner.RunWith;
import org.ops4j.pax.exam.Configuration;
import org.ops4j.pax.exam.CoreOptions;
import org.ops4j.pax.exam.Option;
import org.ops4j.pax.exam.junit.PaxExam;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.service.component.runtime.ServiceComponentRuntime;
import org.osgi.service.component.runtime.dto.ComponentConfigurationDTO;
import org.osgi.service.component.runtime.dto.ComponentDescriptionDTO;
import org.osgi.service.component.runtime.dto.ReferenceDTO;

/** The bundles as they ship, in Felix, with no game. */
@RunWith(PaxExam.class)
public class WiringTest {

    /** The core from the top down. What is not listed plugs in below all of it. */
    private static final List<String> LAYERS = List.of(
            "platform",
            "owners",
            "memory",
            "symbols",
            "hooks",
            "frame",
            "values",
            "settings",
            "mods",
            "input",
            "overlay",
            "shell");

    @Rule
    public TemporaryFolder home = new TemporaryFolder();

    @Inject
    private BundleContext context;

    @Inject
    private ServiceComponentRuntime components;

    @Configuration
    public Option[] configuration() throws IOException {
        Path install = Path.of(System.getProperty("hotgraft.install"));
        List<Option> options = new ArrayList<>(List.of(CoreOptions.junitBundles()));
        for (String folder : List.of("lib/osgi", "lib/game", "bundles")) {
            try (DirectoryStream<Path> jars = Files.newDirectoryStream(
                    install.resolve(folder), folder.equals("lib/game") ? "{api,spi}.jar" : "*.jar")) {
                jars.forEach(jar -> options.add(CoreOptions.bundle(jar.toUri().toString())));
            }
        }
        return options.toArray(Option[]::new);
    }

    @Before
    public void offerHost() {
        context.registerService(Host.class, new GamelessHost(home.getRoot().toPath()), null);
    }

    private List<Bundle> subsystems() {
        return Arrays.stream(context.getBundles())
                .filter(bundle -> bundle.getSymbolicName().matches("dev\\.hotgraft\\.(?!api$|spi$).*"))
                .toList();
    }

    private Bundle subsystem(String name) {
        return subsystems().stream()
                .filter(bundle -> bundle.getSymbolicName().equals("dev.hotgraft." + name))
                .findFirst()
                .orElseThrow();
    }

    private static int layerOf(Bundle bundle) {
        int layer = LAYERS.indexOf(bundle.getSymbolicName().substring("dev.hotgraft.".length()));
        return layer < 0 ? LAYERS.size() : layer;
    }

    private List<String> componentsThatCannotRun() {
        return components.getComponentDescriptionDTOs().stream()
                .filter(description -> components.getComponentConfigurationDTOs(description).stream()
                        .noneMatch(state -> state.state == ComponentConfigurationDTO.ACTIVE
                                || state.state == ComponentConfigurationDTO.SATISFIED))
                .map(description -> description.name)
                .toList();
    }

    @Test
    public void everyComponentCanRunAndModsFindEveryService() {
        assertTrue(subsystems().size() > LAYERS.size());
        assertEquals(List.of(), componentsThatCannotRun());
        for (Class<?> service : List.of(
                Log.class,
                DataFolder.class,
                Handover.class,
                GameThread.class,
                Hooks.class,
                Memory.class,
                Values.class,
                Settings.class,
                Symbols.class,
                Input.class,
                Images.class)) {
            assertNotNull(service.getName(), context.getService(context.getServiceReference(service)));
        }
    }

    @Test
    public void subsystemsExportNothing() {
        for (Bundle bundle : subsystems()) {
            assertNull(bundle.getSymbolicName(), bundle.getHeaders().get(Constants.EXPORT_PACKAGE));
        }
    }

    @Test
    public void mandatoryReferencesPointOnlyUpwards() {
        Map<String, Bundle> providers = new HashMap<>();
        for (Bundle bundle : subsystems()) {
            components
                    .getComponentDescriptionDTOs(bundle)
                    .forEach(description -> Arrays.stream(description.serviceInterfaces)
                            .forEach(service -> providers.put(service, bundle)));
        }
        int checked = 0;
        for (Bundle bundle : subsystems()) {
            for (ComponentDescriptionDTO description : components.getComponentDescriptionDTOs(bundle)) {
                for (ReferenceDTO reference : description.references) {
                    Bundle provider = providers.get(reference.interfaceName);
                    if (reference.cardinality.startsWith("1") && provider != null && !provider.equals(bundle)) {
                        assertTrue(
                                description.name + " needs " + reference.interfaceName,
                                layerOf(provider) < layerOf(bundle));
                        checked++;
                    }
                }
            }
        }
        assertTrue(checked > 0);
    }

    @Test
    public void whatDependsOnASubsystemWaitsForItAndComesBack() throws BundleException {
        subsystem("memory").stop();
        assertNull(context.getServiceReference(Symbols.class));
        assertNotNull(context.getServiceReference(Settings.class));
        subsystem("memory").start();

        for (Bundle bundle : subsystems()) {
            bundle.stop();
            bundle.start();
            assertEquals(bundle.getSymbolicName(), List.of(), componentsThatCannotRun());
        }
    }

    @Test
    public void aStageThatThrowsStopsNeitherLaterStagesNorCleanUp() {
        List<String> steps = new ArrayList<>();
        addStage(FrameStage.Phase.CLEAN_UP, _ -> steps.add("clean-up"));
        addStage(FrameStage.Phase.DRAW, _ -> steps.add("draw"));
        addStage(FrameStage.Phase.INPUT, frame -> {
            frame.atEnd(() -> steps.add("end"));
            throw new OutOfMemoryError();
        });

        loop().openSource("test", FrameSource.Rank.ENGINE).tick();

        assertEquals(List.of("draw", "end", "clean-up"), steps);
    }

    @Test
    public void theBestSourceThatTicksDefinesTheFrames() {
        List<Long> frames = new ArrayList<>();
        addStage(FrameStage.Phase.DRAW, frame -> frames.add(frame.number()));
        FrameSource swap = loop().openSource("swap", FrameSource.Rank.BUFFER_SWAP);
        FrameSource engine = loop().openSource("engine", FrameSource.Rank.ENGINE);

        swap.tick();
        engine.tick();
        engine.close();
        swap.tick();

        assertEquals(List.of(1L, 2L, 3L), frames);
    }

    private GameLoop loop() {
        return context.getService(context.getServiceReference(GameLoop.class));
    }

    private void addStage(FrameStage.Phase phase, Consumer<Frame> work) {
        context.registerService(
                FrameStage.class,
                new FrameStage() {
                    @Override
                    public Phase phase() {
                        return phase;
                    }

                    @Override
                    public void run(Frame frame) {
                        work.accept(frame);
                    }
                },
                null);
    }
}
