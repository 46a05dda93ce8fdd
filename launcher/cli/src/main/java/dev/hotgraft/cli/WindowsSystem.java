package dev.hotgraft.cli;

import com.sun.jna.platform.win32.Advapi32Util;
import com.sun.jna.platform.win32.Kernel32Util;
import com.sun.jna.platform.win32.PsapiUtil;
import com.sun.jna.platform.win32.Win32Exception;
import com.sun.jna.platform.win32.WinReg;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What the registry and the list of processes say. Only the command for Windows has the JNA that it needs. */
final class WindowsSystem {

    private static Map<String, Object> valuesOf(WinReg.HKEY root, String key) {
        Map<String, Object> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        if (Advapi32Util.registryKeyExists(root, key)) {
            values.putAll(Advapi32Util.registryGetValues(root, key));
        }
        return values;
    }

    /** Windows takes such a DLL from its own folder, whatever is beside the game. */
    boolean isKnownDll(String name) {
        return valuesOf(WinReg.HKEY_LOCAL_MACHINE, "SYSTEM\\CurrentControlSet\\Control\\Session Manager\\KnownDLLs")
                .values()
                .stream()
                .anyMatch(value -> name.equalsIgnoreCase(value.toString()));
    }

    /** Wine heeds the environment, then the game's own overrides, and then those for all. */
    boolean winePrefersItsOwn(String library, Path game) {
        if (!Advapi32Util.registryKeyExists(WinReg.HKEY_CURRENT_USER, "Software\\Wine")) {
            return false;
        }
        String name = library.replace(".dll", "");
        Stream<String> fromEnvironment = Stream.of(
                        System.getenv().getOrDefault("WINEDLLOVERRIDES", "").split(";", 0))
                .map(entry -> entry.split("=", 2))
                .filter(entry -> entry.length == 2
                        && Stream.of(entry[0].split(",", 0))
                                .anyMatch(each -> each.strip().matches("(?i)\\*?" + name + "(\\.dll)?")))
                .map(entry -> entry[1]);
        Stream<String> fromRegistry = Stream.of("AppDefaults\\" + game.getFileName() + "\\DllOverrides", "DllOverrides")
                .map(key -> valuesOf(WinReg.HKEY_CURRENT_USER, "Software\\Wine\\" + key))
                .flatMap(values -> Stream.of(name, "*" + name).flatMap(each -> Stream.ofNullable(values.get(each))))
                .map(Object::toString);
        return !Stream.concat(fromEnvironment, fromRegistry)
                .findFirst()
                .orElse("")
                .strip()
                .startsWith("n");
    }

    /** The processes that run this executable, and whether each has loaded the shim. */
    Map<Long, Boolean> processesOf(Path game) {
        Map<Long, Boolean> found = new TreeMap<>();
        for (int process : PsapiUtil.enumProcesses()) {
            try {
                if (Path.of(Kernel32Util.QueryFullProcessImageName(process, 0))
                        .equals(game.toAbsolutePath().normalize())) {
                    found.put(
                            (long) process,
                            Kernel32Util.getModules(process).stream()
                                    .anyMatch(module -> module.szModule().equalsIgnoreCase("hotgraft.dll")));
                }
            } catch (Win32Exception | InvalidPathException _) {
                // It is the system's or another user's, or has just ended.
            }
        }
        return found;
    }
}
