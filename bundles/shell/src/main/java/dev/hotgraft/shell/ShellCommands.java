package dev.hotgraft.shell;

import dev.hotgraft.spi.shell.Commands;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import org.apache.felix.service.command.Descriptor;
import org.apache.felix.service.command.annotations.GogoCommand;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The commands that belong to no one subsystem. */
@Component(service = Commands.class)
@GogoCommand(
        scope = Commands.SCOPE,
        function = {"help", "status", "jvm"})
public final class ShellCommands implements Commands {

    /** What the JVM holds once its garbage is gone. */
    public record Jvm(String version, int classes, int threads, long heapBytes, int bundles) {}

    private final BundleContext context;
    private final Status status;

    @Activate
    public ShellCommands(BundleContext context, @Reference Status status) {
        this.context = context;
        this.status = status;
    }

    @Descriptor("Lists the commands")
    public List<Usage> help() {
        return Usage.ofAll(context);
    }

    @Descriptor("Shows the game, its frames and each subsystem's counts")
    public Map<String, Object> status() {
        return status.now();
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
