package dev.hotgraft.lib.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Constants;
import org.osgi.framework.Version;

/**
 * What a mod's manifest says of it.
 *
 * @param mainClass the class with {@code @Mod}, or empty for a plain OSGi bundle
 * @param providers for each package that it imports from another mod, the mod that it was built against
 */
public record ModInfo(
        String id,
        String name,
        Version version,
        String mainClass,
        boolean needsRestart,
        Map<String, Provider> providers) {

    private static final String MAIN_CLASS = "Hotgraft-Mod";
    private static final String NEEDS_RESTART = "Hotgraft-Needs-Restart";
    private static final String PROVIDERS = "Hotgraft-Providers";

    // An ID names files, so it is held to what every file system allows.
    private static final Pattern ID = Pattern.compile("[\\w-]+(\\.[\\w-]+)*");
    private static final int LONGEST_ID = 200;

    /** Lets a message name a mod that is not installed. */
    public record Provider(String id, String name) {

        public static Provider of(Manifest manifest) {
            Attributes headers = manifest.getMainAttributes();
            String id = Objects.requireNonNullElse(headers.getValue(Constants.BUNDLE_SYMBOLICNAME), "")
                    .split(";", 2)[0]
                    .strip();
            return new Provider(id, Objects.requireNonNullElse(headers.getValue(Constants.BUNDLE_NAME), id));
        }
    }

    /**
     * Checks the ID and the name.
     *
     * @throws IllegalArgumentException with a message that completes "It is not a mod: ..."
     */
    public ModInfo {
        if (id.length() > LONGEST_ID || !ID.matcher(id).matches()) {
            throw new IllegalArgumentException(
                    "the ID \"" + id + "\" is not made of ASCII letters, digits, dots, - and _");
        }
        if (id.startsWith("dev.hotgraft.")) {
            throw new IllegalArgumentException("the ID " + id + " is reserved for Hotgraft itself");
        }
        if (name.isBlank() || name.chars().anyMatch(Character::isISOControl)) {
            throw new IllegalArgumentException("its name is not one line of text");
        }
    }

    /**
     * Reads a manifest.
     *
     * @throws IllegalArgumentException with a message that completes "It is not a mod: ..."
     */
    public static ModInfo of(@Nullable Manifest manifest) {
        Attributes headers = manifest == null ? new Attributes() : manifest.getMainAttributes();
        if (manifest == null
                || headers.getValue(Constants.BUNDLE_SYMBOLICNAME) == null
                || headers.getValue(Constants.FRAGMENT_HOST) != null) {
            throw new IllegalArgumentException("it was not made for Hotgraft");
        }
        Provider self = Provider.of(manifest);
        Map<String, Provider> providers = new TreeMap<>();
        for (String clause :
                Objects.requireNonNullElse(headers.getValue(PROVIDERS), "").split(",", -1)) {
            String[] words = clause.split(" ", -1);
            if (words.length == 3) {
                providers.put(words[0], new Provider(words[1], URLDecoder.decode(words[2], UTF_8)));
            }
        }
        return new ModInfo(
                self.id(),
                self.name(),
                Version.parseVersion(headers.getValue(Constants.BUNDLE_VERSION)),
                Objects.requireNonNullElse(headers.getValue(MAIN_CLASS), ""),
                Boolean.parseBoolean(headers.getValue(NEEDS_RESTART)),
                providers);
    }

    /** Whether this is the manifest of something that {@code hotgraft build} made. */
    public static boolean isOfMod(@Nullable Manifest manifest) {
        return manifest != null && manifest.getMainAttributes().getValue(MAIN_CLASS) != null;
    }

    public void writeTo(Attributes headers) {
        headers.putValue(Constants.BUNDLE_SYMBOLICNAME, id);
        headers.putValue(Constants.BUNDLE_NAME, name);
        headers.putValue(Constants.BUNDLE_VERSION, version.toString());
        headers.putValue(MAIN_CLASS, mainClass);
        if (needsRestart) {
            headers.putValue(NEEDS_RESTART, "true");
        }
        if (!providers.isEmpty()) {
            headers.putValue(
                    PROVIDERS,
                    providers.entrySet().stream()
                            .map(entry ->
                                    entry.getKey() + " " + entry.getValue().id() + " "
                                            + URLEncoder.encode(entry.getValue().name(), UTF_8))
                            .collect(Collectors.joining(",")));
        }
    }

    public ModInfo withProviders(Map<String, Provider> builtAgainst) {
        return new ModInfo(id, name, version, mainClass, needsRestart, builtAgainst);
    }
}
