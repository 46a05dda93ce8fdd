package dev.hotgraft.cli;

import aQute.bnd.header.Attrs;
import aQute.bnd.header.Parameters;
import aQute.bnd.osgi.Builder;
import aQute.bnd.osgi.Descriptors;
import aQute.bnd.osgi.Domain;
import aQute.bnd.osgi.EmbeddedResource;
import aQute.bnd.osgi.Jar;
import dev.hotgraft.lib.catalog.ModInfo;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.Manifest;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.osgi.framework.Constants;

/** Has bnd derive a mod's manifest and component descriptions from its classes, and makes the jar. */
record Packaging(Path classes, List<Path> api, List<Path> otherMods, List<Path> libraries) {

    // An embedded library may use these parts of the JDK, which OSGi does not pass through unasked.
    private static final String JDK_PACKAGES = "javax.*,org.w3c.*,org.xml.*,sun.misc";

    byte[] jarOf(ModInfo mod) throws Exception {
        try (Builder bnd = new Builder()) {
            Jar jar = new Jar(mod.id(), classes.toFile());
            bnd.setJar(jar);
            for (Path dependency :
                    Stream.of(api, libraries, otherMods).flatMap(List::stream).toList()) {
                try {
                    bnd.addClasspath(dependency.toFile());
                } catch (IOException _) {
                    throw new Failure(dependency + " is not a jar.");
                }
            }
            bnd.setProperty("-noextraheaders", "true");
            bnd.setBundleSymbolicName(mod.id());
            bnd.setImportPackage("!org.jspecify.*,*");
            bnd.setExportPackage(jar.getPackages().stream()
                    .filter(name -> name.endsWith(".api")
                            && jar.getResources().keySet().stream().anyMatch(path -> isDirectlyIn(name, path)))
                    .map(name -> name + ";-noimport:=true;version=" + mod.version())
                    .collect(Collectors.joining(",")));
            Manifest manifest = bnd.calcManifest();
            if (!bnd.getErrors().isEmpty()) {
                throw new Failure(
                        bnd.getErrors().stream().map(Packaging::inAuthorsWords).collect(Collectors.joining("\n")));
            }

            Attributes headers = manifest.getMainAttributes();
            Parameters imports = Domain.domain(manifest).getImportPackage();
            embedLibraries(jar, headers, imports);
            mod.withProviders(importFromMods(jar, manifest, imports)).writeTo(headers);
            headers.putValue(Constants.IMPORT_PACKAGE, imports.toString());
            jar.setManifest(manifest);
            jar.setReproducible("true");
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            jar.write(bytes);
            return bytes.toByteArray();
        }
    }

    private static String inAuthorsWords(String error) {
        Matcher unmarked = Pattern.compile(
                        "\\[([\\w.$]+)\\.[^.]+\\] Non annotation type for activation object .*, type (\\S+)")
                .matcher(error);
        return unmarked.find()
                ? "The " + Descriptors.binaryToFQN(unmarked.group(2)) + " parameter of " + unmarked.group(1)
                        + " needs @Reference in front of it."
                : error;
    }

    private static boolean isDirectlyIn(String packageName, String path) {
        return path.substring(0, Math.max(0, path.lastIndexOf('/'))).equals(Descriptors.fqnToBinary(packageName));
    }

    private void embedLibraries(Jar jar, Attributes headers, Parameters imports) throws Exception {
        StringBuilder classPath = new StringBuilder(".");
        for (Path library : libraries) {
            String entry = "lib/" + libraries.indexOf(library) + ".jar";
            jar.putResource(entry, new EmbeddedResource(Files.readAllBytes(library), 0));
            classPath.append(',').append(entry);
            try (Jar content = new Jar(library.toFile())) {
                if (ModInfo.isOfMod(content.getManifest())) {
                    throw new Failure(
                            library
                                    + " is a mod, and a copy of it could not work with the installed one. Pass it with --classpath.");
                }
                imports.keySet().removeIf(name -> has(content, name));
            }
        }
        if (!libraries.isEmpty()) {
            headers.putValue(Constants.BUNDLE_CLASSPATH, classPath.toString());
            headers.putValue(Constants.DYNAMICIMPORT_PACKAGE, JDK_PACKAGES);
        }
    }

    private static boolean has(Jar jar, String packageName) {
        var directory = jar.getDirectory(Descriptors.fqnToBinary(packageName));
        return directory != null && !directory.isEmpty();
    }

    /** Returns which mod each import comes from. */
    private Map<String, ModInfo.Provider> importFromMods(Jar jar, Manifest manifest, Parameters imports)
            throws Exception {
        Map<String, ModInfo.Provider> providers = new TreeMap<>();
        for (Path path : otherMods) {
            try (Jar other = new Jar(path.toFile())) {
                Set<String> exports = other.getManifest() == null
                        ? Set.of()
                        : Domain.domain(other.getManifest()).getExportPackage().keySet();
                for (Map.Entry<String, Attrs> imported : imports.entrySet()) {
                    String name = imported.getKey();
                    if (!has(other, name) || providers.containsKey(name)) {
                        continue;
                    }
                    if (!exports.contains(name)) {
                        throw new Failure("The mod uses " + name + ", which " + path + " does not share. "
                                + (ModInfo.isOfMod(other.getManifest())
                                        ? "A mod shares only its packages that end in .api."
                                        : "Pass a library that is not a mod with --embed."));
                    }
                    providers.put(name, ModInfo.Provider.of(other.getManifest()));
                    if (usesOnlyOptionally(manifest, name)) {
                        imported.getValue().put(Constants.RESOLUTION_DIRECTIVE + ":", Constants.RESOLUTION_OPTIONAL);
                        copyStandIn(other, name, jar);
                    }
                }
            }
        }
        return providers;
    }

    /** Whether the mod refers to services of this package, can do without each, and offers none. */
    private static boolean usesOnlyOptionally(Manifest manifest, String packageName) {
        Pattern service = Pattern.compile("(^|[=,])" + Pattern.quote(packageName) + "\\.[^.,)]+($|[,)])");
        Domain headers = Domain.domain(manifest);
        List<Attrs> references = headers.getRequireCapability().values().stream()
                .filter(requirement ->
                        service.matcher(requirement.get("filter:", "")).find())
                .toList();
        return !references.isEmpty()
                && references.stream()
                        .allMatch(reference -> Constants.RESOLUTION_OPTIONAL.equals(reference.get("resolution:")))
                && headers.getProvideCapability().values().stream()
                        .noneMatch(offer -> service.matcher(offer.get(Constants.OBJECTCLASS, ""))
                                .find());
    }

    /** The mod's classes name these types, so they must load even when their mod is absent. The import wins if not. */
    private static void copyStandIn(Jar from, String packageName, Jar to) throws Exception {
        for (var resource :
                from.getDirectory(Descriptors.fqnToBinary(packageName)).entrySet()) {
            try (InputStream content = resource.getValue().openInputStream()) {
                to.putResource(resource.getKey(), new EmbeddedResource(content.readAllBytes(), 0));
            }
        }
    }
}
