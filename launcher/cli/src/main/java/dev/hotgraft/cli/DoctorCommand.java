package dev.hotgraft.cli;

import dev.hotgraft.lib.binary.Binary;
import dev.hotgraft.lib.binary.Import;
import dev.hotgraft.lib.binary.MalformedBinaryException;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code hotgraft doctor}. */
@Command(
        name = "doctor",
        description = "Says whether a Windows game will load Hotgraft when it is started as usual, and if not, why.")
final class DoctorCommand implements Callable<Integer> {
    private static final List<String> PROXIES = List.of("version.dll", "winmm.dll", "dinput8.dll");

    @Parameters(paramLabel = "GAME.exe", description = "The game's executable.")
    private Path game = Path.of("");

    private boolean healthy = true;

    @Override
    public Integer call() throws IOException, Failure {
        Path folder = game.toAbsolutePath().resolveSibling("");
        List<String> loaded = proxiesLoadedBy(folder);
        Optional<WindowsSystem> system =
                File.separatorChar == '\\' ? Optional.of(new WindowsSystem()) : Optional.empty();
        List<String> installed = new ArrayList<>();
        for (String name : PROXIES) {
            if (isProxy(folder.resolve(name))) {
                installed.add(name);
            }
        }
        Optional<String> working = installed.stream().filter(loaded::contains).findFirst();
        List<String> free = loaded.stream()
                .filter(name -> !Files.exists(folder.resolve(name)))
                .toList();
        if (working.isPresent()) {
            say(true, working.get() + " is Hotgraft's, and the game imports it.");
            checkLoading(working.get(), system);
        } else if (free.isEmpty()) {
            say(
                    false,
                    "The game imports none of " + String.join(", ", PROXIES)
                            + " whose name is free. Use `hotgraft run`, or an ASI loader with hotgraft/proxy/hotgraft.asi.");
            return 1;
        } else {
            say(
                    false,
                    "It has no proxy of Hotgraft's that it would load. Copy hotgraft/proxy/" + free.getFirst()
                            + " beside " + game.getFileName() + ".");
        }
        boolean whole = Files.exists(folder.resolve("hotgraft/lib/hotgraft.dll"));
        say(
                whole,
                whole
                        ? "The hotgraft folder is beside it."
                        : "There is no hotgraft folder beside it. Unzip Hotgraft for Windows into " + folder + ".");
        system.ifPresent(windows -> windows.processesOf(game)
                .forEach((process, entered) -> say(
                        entered,
                        "It is running as process " + process
                                + (entered ? ", with Hotgraft." : ", without Hotgraft. Start it again."))));
        return healthy ? 0 : 1;
    }

    private void checkLoading(String proxy, Optional<WindowsSystem> system) {
        String option = "WINEDLLOVERRIDES=\"" + proxy.replace(".dll", "") + "=n,b\"";
        if (system.isEmpty()) {
            say(
                    true,
                    "Under Wine or Proton it needs " + option
                            + ". In Steam's launch options, follow that with %command%.");
        } else if (system.get().isKnownDll(proxy)) {
            say(false, "This system always takes its own " + proxy + ". Use another from hotgraft/proxy.");
        } else if (system.get().winePrefersItsOwn(proxy, game)) {
            say(
                    false,
                    "Wine takes its own " + proxy + ". Start the game with " + option
                            + ", or add that override in winecfg.");
        }
    }

    private void say(boolean fine, String sentence) {
        healthy &= fine;
        System.out.println((fine ? "ok       " : "problem  ") + sentence);
    }

    /** Those that the executable imports, itself or through the DLLs beside it. */
    private List<String> proxiesLoadedBy(Path folder) throws IOException, Failure {
        if (!Files.isRegularFile(game)) {
            throw new Failure("There is no file " + game + ". Name the game's executable.");
        }
        Set<String> libraries = new HashSet<>();
        try {
            Binary executable = Binary.open(game);
            if (!executable.isForWindows()) {
                throw new Failure(game + " is a Linux game. Start it with `hotgraft run`.");
            }
            Map<String, Path> beside;
            try (Stream<Path> files = Files.list(folder)) {
                beside = files.collect(
                        Collectors.toMap(file -> lower(file.getFileName()), file -> file, (one, _) -> one));
            }
            for (Deque<Binary> unread = new ArrayDeque<>(List.of(executable));
                    unread.poll() instanceof Binary binary; ) {
                for (Import used : binary.imports()) {
                    if (libraries.add(lower(used.version()))
                            && beside.get(lower(used.version())) instanceof Path library) {
                        unread.add(Binary.open(library));
                    }
                }
            }
        } catch (MalformedBinaryException e) {
            throw new Failure(game + " or one of its DLLs cannot be read: " + e.getMessage() + ".");
        }
        return PROXIES.stream().filter(libraries::contains).toList();
    }

    private static boolean isProxy(Path file) throws IOException {
        return Files.isRegularFile(file)
                && Files.readString(file, StandardCharsets.ISO_8859_1).contains("hotgraft_enter");
    }

    private static String lower(@Nullable Object name) {
        return String.valueOf(name).toLowerCase(Locale.ROOT);
    }
}
