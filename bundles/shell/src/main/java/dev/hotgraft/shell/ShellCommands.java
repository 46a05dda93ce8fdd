package dev.hotgraft.shell;

import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.host.Launch;
import dev.hotgraft.spi.shell.Commands;
import dev.hotgraft.spi.shell.StatusSection;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.felix.service.command.Descriptor;
import org.apache.felix.service.command.annotations.GogoCommand;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;

/** The commands that belong to no one subsystem. */
@Component(service = Commands.class)
@GogoCommand(
        scope = Commands.SCOPE,
        function = {"help", "status", "jvm"})
public final class ShellCommands implements Commands {

    /** What the JVM holds once its garbage is gone. */
    public record Jvm(String version, int classes, int threads, long heapBytes, int bundles) {}

    private final BundleContext context;
    private final Launch launch;
    private final List<StatusSection> sections = new CopyOnWriteArrayList<>();

    @Activate
    public ShellCommands(BundleContext context, @Reference Host host) {
        this.context = context;
        this.launch = host.launch();
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    void addSection(StatusSection section) {
        sections.add(section);
    }

    void removeSection(StatusSection section) {
        sections.remove(section);
    }

    @Descriptor("Lists the commands")
    public List<Usage> help() {
        return Usage.ofAll(context);
    }

    @Descriptor("Shows the game, its frames and each subsystem's counts")
    public Map<String, Object> status() {
        Map<String, Object> status = new TreeMap<>();
        status.put("game", launch.game().toString());
        status.put("home", launch.home().toString());
        status.put("process", ProcessHandle.current().pid());
        // These two are always there, and say this unless a bundle knows better.
        status.put("renderer", "none");
        status.put("overlayVisible", false);
        sections.forEach(section -> section.report(status));
        return status;
    }

    @Descriptor("Collects garbage, which pauses mods briefly, and counts what is left")
    public Jvm jvm() {
        System.gc();
        return new Jvm(
                Runtime.version().toString(),
                ManagementFactory.getClassLoadingMXBean().getLoadedClassCount(),
                ManagementFactory.getThreadMXBean().getThreadCount(),
                ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed(),
                context.getBundles().length);
    }
}
