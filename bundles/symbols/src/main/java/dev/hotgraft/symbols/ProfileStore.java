package dev.hotgraft.symbols;

import dev.hotgraft.api.Registration;
import dev.hotgraft.api.symbol.MissingSymbolException;
import dev.hotgraft.lib.binary.Symbol;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.platform.FolderWatcher;
import dev.hotgraft.spi.shell.StatusSection;
import dev.hotgraft.spi.symbol.Profiles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleEvent;
import org.osgi.framework.SynchronousBundleListener;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** The profiles that fit the loaded files. They are read when they are first needed, and again after a change. */
@Component(service = {ProfileStore.class, Profiles.class, StatusSection.class})
public final class ProfileStore implements Profiles, StatusSection {
    private final BundleContext context;
    private final Host host;
    private final GameFiles files;
    private final ScanCache scans;
    private final Set<Bundle> carriers = ConcurrentHashMap.newKeySet();
    private final SynchronousBundleListener bundleListener = event -> notice(event.getBundle(), event.getType());
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final Registration watch;
    private final Set<String> reported = new HashSet<>();
    private final Map<GameFile, List<ProfileNames>> names = new WeakHashMap<>();
    private ProfileSources.@Nullable Read read;

    @Activate
    public ProfileStore(
            BundleContext context,
            @Reference Host host,
            @Reference GameFiles files,
            @Reference ScanCache scans,
            @Reference FolderWatcher watcher) {
        this.context = context;
        this.host = host;
        this.files = files;
        this.scans = scans;
        context.addBundleListener(bundleListener);
        Arrays.stream(context.getBundles()).filter(ProfileSources::hasProfiles).forEach(carriers::add);
        this.watch = watcher.watch(ProfileSources.folderIn(host.launch().home()), this::reread);
    }

    @Deactivate
    void close() {
        context.removeBundleListener(bundleListener);
        watch.close();
    }

    private void notice(Bundle bundle, int change) {
        boolean arrived = change == BundleEvent.INSTALLED && ProfileSources.hasProfiles(bundle) && carriers.add(bundle);
        if (arrived || (change == BundleEvent.UNINSTALLED && carriers.remove(bundle))) {
            reread();
        }
    }

    private void reread() {
        synchronized (this) {
            read = null;
            names.clear();
            read();
        }
        listeners.forEach(Runnable::run);
    }

    private synchronized ProfileSources.Read read() {
        if (read == null) {
            read = ProfileSources.read(host.launch().home(), carriers);
            read.mistakes().forEach(this::report);
        }
        return read;
    }

    private void report(String mistake) {
        if (reported.add(mistake)) {
            host.alert(mistake + ".");
        }
    }

    /** The loaded file that a profile is about, whether or not it is of the right build. */
    private Optional<GameFile> subjectOf(Profile profile) {
        return files.called(profile.module()).stream().findFirst().flatMap(files::of);
    }

    private boolean fits(Profile profile) {
        return subjectOf(profile)
                .filter(file -> profile.hashes().contains(file.sha256()))
                .isPresent();
    }

    private List<Profile> fitting() {
        return read().profiles().stream().filter(this::fits).toList();
    }

    private synchronized List<ProfileNames> namesIn(GameFile file) {
        if (read().profiles().isEmpty()) {
            return List.of();
        }
        return names.computeIfAbsent(
                file,
                _ -> read().profiles().stream()
                        .filter(profile ->
                                subjectOf(profile).filter(file::equals).isPresent() && fits(profile))
                        .map(profile -> new ProfileNames(profile, file, scans, what -> {
                            String mistake = "The profile " + profile.source() + " " + what;
                            read().mistakes().add(mistake);
                            report(mistake);
                        }))
                        .toList());
    }

    /** What the first profile that has this name says. */
    List<Symbol> find(GameFile file, String name) {
        for (ProfileNames profile : namesIn(file)) {
            if (!profile.find(name).isEmpty()) {
                return profile.find(name);
            }
        }
        return List.of();
    }

    List<Symbol> all(GameFile file) {
        List<Symbol> all = new ArrayList<>();
        for (ProfileNames profile : namesIn(file)) {
            profile.all()
                    .filter(symbol -> find(file, symbol.name()).contains(symbol))
                    .forEach(all::add);
        }
        return all;
    }

    @Nullable
    String nameAt(GameFile file, long offset) {
        return namesIn(file).stream()
                .map(profile -> profile.nameAt(offset))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** What may be why a profile has not supplied something, to end a sentence with. May be empty. */
    synchronized String hint() {
        if (!read().mistakes().isEmpty()) {
            return ". " + read().mistakes().getFirst();
        }
        return read().profiles().stream()
                .filter(_ -> fitting().isEmpty())
                .flatMap(profile -> subjectOf(profile).stream()
                        .map(file -> ". The profile " + profile.source() + " is for another build: this " + file.name()
                                + " needs one with sha256 = \"" + file.sha256() + "\""))
                .findFirst()
                .orElse("");
    }

    @Override
    public int offset(String name) {
        return fitting().stream()
                .flatMap(profile -> Stream.ofNullable(profile.offsets().get(name)))
                .findFirst()
                .orElseThrow(() -> new MissingSymbolException(
                        "it needs the offset " + name + ", which no profile of this game has" + hint()));
    }

    @Override
    public Optional<Tick> tick() {
        return fitting().stream()
                .flatMap(profile ->
                        profile
                                .tick()
                                .flatMap(name -> subjectOf(profile).map(file -> new Tick(file.name(), name)))
                                .stream())
                .findFirst();
    }

    @Override
    public Registration onChange(Runnable listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    @Override
    public void report(Map<String, Object> status) {
        status.put("profiles", fitting().stream().map(Profile::source).toList());
    }
}
