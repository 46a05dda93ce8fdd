package dev.hotgraft.cli;

import dev.hotgraft.lib.catalog.ModInfo;
import java.io.IOException;
import java.lang.classfile.Annotation;
import java.lang.classfile.AnnotationValue;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.constant.ClassDesc;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.osgi.framework.Version;

/** Reads {@code @Mod} from compiled classes, without running them. */
final class ModAnnotation {

    private static final ClassDesc MOD = ClassDesc.of("dev.hotgraft.api.Mod");

    private ModAnnotation() {}

    static ModInfo findIn(Path classes) throws IOException, Failure {
        List<ModInfo> found = new ArrayList<>();
        try (Stream<Path> files = Files.walk(classes)) {
            for (Path file : files.filter(path -> path.toString().endsWith(".class"))
                    .sorted()
                    .toList()) {
                ClassModel type = ClassFile.of().parse(file);
                String name = type.thisClass().asInternalName().replace('/', '.');
                if (!name.contains(".")) {
                    throw new Failure(
                            name + " is in no package. Begin its file with a line such as: package yourname.yourmod;");
                }
                for (Annotation annotation : type.findAttribute(Attributes.runtimeVisibleAnnotations())
                        .map(all -> all.annotations())
                        .orElse(List.of())) {
                    if (annotation.classSymbol().equals(MOD)) {
                        found.add(read(name, annotation));
                    }
                }
            }
        }
        if (found.isEmpty()) {
            throw new Failure(
                    "No class is marked as the mod's main one. Put @Mod(name = \"...\", version = \"1.0.0\") on it.");
        }
        if (found.size() > 1) {
            throw new Failure("A mod has one @Mod class, and here are "
                    + found.stream().map(ModInfo::mainClass).collect(Collectors.joining(" and "))
                    + ". Build each on its own, with a package or an id of its own.");
        }
        return found.getFirst();
    }

    private static ModInfo read(String mainClass, Annotation annotation) throws Failure {
        Map<String, String> values = new HashMap<>();
        annotation
                .elements()
                .forEach(element -> values.put(
                        element.name().stringValue(),
                        String.valueOf(((AnnotationValue.OfConstant) element.value()).resolvedValue())));
        String version = values.getOrDefault("version", "");
        if (!version.matches("\\d{1,9}(\\.\\d{1,9}){0,2}")) {
            throw new Failure("The version of " + mainClass + " must be up to three numbers, such as 1.4.0, and \""
                    + version + "\" is not.");
        }
        String id = values.getOrDefault("id", "");
        try {
            return new ModInfo(
                    id.isEmpty() ? mainClass.substring(0, mainClass.lastIndexOf('.')) : id,
                    values.getOrDefault("name", ""),
                    Version.parseVersion(version),
                    mainClass,
                    Boolean.parseBoolean(values.get("needsRestart")),
                    Map.of());
        } catch (IllegalArgumentException e) {
            throw new Failure("Change the @Mod of " + mainClass + ": " + e.getMessage() + ".");
        }
    }
}
