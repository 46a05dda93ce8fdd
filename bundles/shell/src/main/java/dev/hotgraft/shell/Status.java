package dev.hotgraft.shell;

import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.host.Launch;
import dev.hotgraft.spi.shell.StatusSection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;

/** The answer of {@code status}. */
@Component(service = Status.class)
public final class Status {

    private final Launch launch;
    private final List<StatusSection> sections = new CopyOnWriteArrayList<>();

    @Activate
    public Status(@Reference Host host) {
        this.launch = host.launch();
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    void addSection(StatusSection section) {
        sections.add(section);
    }

    void removeSection(StatusSection section) {
        sections.remove(section);
    }

    Map<String, Object> now() {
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
}
